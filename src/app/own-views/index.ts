import type { ComponentName } from '../../ecs/registry';
import { refuse } from '../../formats/problems';
import type { Rules } from '../../rules/mechanic';
import type { Aliases } from '../../world/entities';
import type { View } from '../view';
import { findUnknownNames, findViewFaults } from './check';
import { Guard } from './guard';

/** Where a program's component has a stock one's name, its view means its own. */
function claimNames(view: View, aliases: Aliases): View {
  const alias = (name: string): ComponentName => (aliases.get(name) ?? name) as ComponentName;
  const claimed: Record<string, unknown> = { ...view, isOwn: true };
  for (const part of ['meshes', 'parts', 'restingParts', 'spots'] as const)
    claimed[part] &&= Object.fromEntries(Object.entries(view[part] ?? {}).map(([name, each]) => [alias(name), each]));
  for (const part of ['blobShadows', 'changing', 'firstPerson'] as const) claimed[part] &&= view[part]?.map(alias);
  claimed.layers &&= view.layers?.map((layer) => ({ ...layer, with: layer.with?.map(alias) }));
  return claimed;
}

/** The stock views followed by a program's own. Throws an InputError that says what is wrong with one of those. */
export function withOwnViews(stock: readonly View[], given: readonly object[], rules: Rules): View[] {
  const sourceOf = (index: number): string => (given.length > 1 ? `views[${index}]` : 'view');
  for (const [index, view] of given.entries()) refuse(sourceOf(index), findViewFaults(view));
  const own: readonly View[] = given;
  for (const [index, view] of own.entries()) refuse(sourceOf(index), findUnknownNames(view, own, rules));
  const guard = new Guard(rules.aliases);
  return [...stock, ...own.map((view) => claimNames(guard.wrap({ ...view }, '') as View, rules.aliases))];
}
