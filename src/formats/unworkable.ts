import type { Trait } from '../ecs/traits';
import type { Problem, Spawnable } from '../rules/checks';
import type { Rules } from '../rules/mechanic';
import { componentsOf } from '../world/prefab';

/** What is carried is out of the physics, where only a loose body can do without it. */
function findMisusedCarried({ place, values }: Spawnable, { components }: Rules): Problem[] {
  if (!values.carried || values.model?.collider === 'none') return [];
  const names = componentsOf(values, components);
  const has = (trait: Trait): boolean => [...names].some((name) => components[name]?.traits?.includes(trait));
  const isPushed = names.has('collider') && !names.has('body') && (names.has('velocity') || has('sliding'));
  if (!isPushed && !has('steered')) return [];
  return [{ place: `${place}.carried`, fault: 'is only for a loose body, not a player or a solid that moves itself' }];
}

/** Values that are each allowed, but that the systems cannot run together. */
export function findUnworkable(things: readonly Spawnable[], rules: Rules): Problem[] {
  const mechanics = rules.mechanics.filter((each) => each.checkValues !== undefined);
  return things.flatMap((thing) => [
    ...findMisusedCarried(thing, rules),
    ...mechanics.flatMap((mechanic) => mechanic.checkValues?.(thing) ?? []),
  ]);
}
