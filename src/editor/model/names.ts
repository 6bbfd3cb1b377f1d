// Placements refer to each other by name. These edits keep those references right.
import type { PlacementId } from '../../document/document';
import type { Edit } from '../../document/edits';
import { isRecord } from '../../ecs/record';
import { InputError } from '../../formats/errors';
import type { Rules } from '../../rules/mechanic';
import type { Placement } from '../../world/prefab';
import { replacing, rewrite, textsOf, withKeys, withoutComponent } from './fields';
import type { Thing, Things } from './things';
import { withChildren } from './transform';

/** The fields of a route that name placements. */
const IN_ROUTES = ['from', 'target', 'targets', 'into', 'on', 'watch'];

/** `wanted`, or else that with the lowest free number. The result is added to `taken`. */
export function claimName(wanted: string, taken: Set<string>): string {
  const stem = wanted.replace(/ \d+$/, '');
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
  taken.add(name);
  return name;
}

export function namesIn({ level }: Things): Set<string> {
  return new Set(level.entities.flatMap(({ name }) => name ?? []));
}

/** A name that leads to this thing and no other, and the edit that gives it one if it has none. */
export function naming(things: Things, thing: Thing): { name: string; edits: Edit[] } {
  const own = thing.placement.name;
  if (own && things.list.find(({ placement }) => placement.name === own) === thing) return { name: own, edits: [] };
  const name = claimName(things.labelOf(thing), namesIn(things));
  return { name, edits: [{ type: 'set', id: thing.id, path: ['name'], value: name }] };
}

/** `rename` gives each name's replacement, or undefined if it is gone. A child whose parent is gone stands alone. */
export function withReferences(thing: Thing, rules: Rules, rename: (name: string) => string | undefined): Placement {
  const placement = rewrite(thing, rules, (meaning, value) =>
    meaning === 'placement' && value !== '' ? rename(value as string) : value,
  );
  const parent = thing.values.parent?.name;
  return parent && rename(parent) === undefined ? withoutComponent({ ...thing, placement }, 'parent') : placement;
}

function renamedInRoute(value: unknown, from: string, to: string, key = ''): unknown {
  if (Array.isArray(value)) return value.map((each) => renamedInRoute(each, from, to, key));
  if (!isRecord(value)) return value === from && IN_ROUTES.includes(key) ? to : value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, renamedInRoute(each, from, to, name)]));
}

/** An empty name takes it away. Throws an InputError if that would leave a reference that leads nowhere, or astray. */
export function renaming(things: Things, thing: Thing, to: string): Edit[] {
  const { rules, level } = things;
  const from = thing.placement.name ?? '';
  if (to === from) return [];
  if (namesIn(things).has(to)) throw new InputError(`Something else is called "${to}" already.`);
  const isOnlyOne = things.list.filter(({ placement }) => placement.name === from).length === 1;
  const users = isOnlyOne ? things.list.filter((each) => textsOf(each, rules, 'placement').includes(from)) : [];
  if (to === '' && users.length > 0)
    throw new InputError(`${things.labelOf(users[0])} refers to it, so it needs a name.`);
  return [
    ...users.flatMap((each) =>
      replacing(
        each,
        withReferences(each, rules, (name) => (name === from ? to : name)),
      ),
    ),
    { type: 'set', id: thing.id, path: ['name'], value: to || undefined },
    ...(isOnlyOne && level.route && to
      ? [{ type: 'setSection' as const, key: 'route', value: renamedInRoute(level.route, from, to) }]
      : []),
  ];
}

/** Removes these with their children, and frees whatever was joined to them. */
export function removing(things: Things, ids: Iterable<PlacementId>): Edit[] {
  const gone = new Set(withChildren(things, ids));
  const left = things.list.filter((thing) => !gone.has(thing));
  const lost = new Set([...gone].map(({ placement }) => placement.name));
  for (const { placement } of left) lost.delete(placement.name);
  const freeing = (thing: Thing): Edit[] =>
    replacing(
      thing,
      withReferences(thing, things.rules, (name) => (lost.has(name) ? undefined : name)),
    );
  return [
    ...(lost.size > 0 ? left.flatMap(freeing) : []),
    ...[...gone].map(({ id }): Edit => ({ type: 'remove', id })),
  ];
}

/** A child must come after its parent. Gives the edits that move these there, with their own children, if they do not. */
export function ordering(things: Things, ids: readonly PlacementId[]): Edit[] {
  return things.among(ids).flatMap((thing) => {
    const index = things.list.findIndex(
      ({ placement }) => placement.name !== undefined && placement.name === thing.values.parent?.name,
    );
    const earlier = things.list.slice(0, Math.max(0, index));
    const family = earlier.includes(thing)
      ? withChildren(things, [thing.id]).filter((each) => earlier.includes(each))
      : [];
    return family.toReversed().map(({ id }): Edit => ({ type: 'move', id, after: things.list[index].id }));
  });
}

/** These things as one group. With no name, each is on its own again. */
export function grouping(members: readonly Thing[], name: string | undefined): Edit[] {
  return members.flatMap((thing) => replacing(thing, withKeys(thing.placement, { partOf: name })));
}

export function groupsIn({ level }: Things): Set<string> {
  return new Set(level.entities.flatMap(({ partOf }) => (typeof partOf === 'string' ? partOf : [])));
}

/** These, and the rest of each one's group. */
export function withGroups(things: Things, members: readonly Thing[]): Thing[] {
  const groups = new Set(members.map(({ placement }) => placement.partOf).filter((name) => typeof name === 'string'));
  const own = new Set(members.map(({ id }) => id));
  return things.list.filter(
    ({ id, placement: { partOf } }) => own.has(id) || (partOf !== undefined && groups.has(partOf)),
  );
}
