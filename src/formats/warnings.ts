import type { Level } from '../document/level';
import { conditionFieldsOf, forFlags, SETTING } from '../ecs/flag-fields';
import type { ComponentName } from '../ecs/registry';
import type { Trait } from '../ecs/traits';
import type { Problem, ResolvedLevel, Spawnable } from '../rules/checks';
import type { Rules } from '../rules/mechanic';
import { WON_FLAG } from '../systems/core/endings';
import { componentsOf, type ComponentSet } from '../world/prefab';
import { linesOf, nearest } from './problems';
import { resolveLevel } from './resolve';

/** The fields that wait on flags in any component or step, at any depth. A component may declare more. */
const WAITING = ['when', 'until', 'unless'];
/** Each negated flag that nothing sets is compared with all the others, so there is a limit. */
const MOST_COMPARED = 20;

/** A name with a word added, as `wave 1` is to `wave`, is another name and not another spelling. */
function isMisspelt(flag: string, flags: ReadonlySet<string>): boolean {
  const others = [...flags].filter((other) => !other.startsWith(`${flag} `));
  return nearest(flag, others) !== undefined;
}

/** Every flag that something in a level may set. */
export function flagsSetIn(resolved: ResolvedLevel, { components, mechanics }: Rules): Set<string> {
  const { prefabs = {}, entities } = resolved.level;
  const set = new Set([WON_FLAG, ...mechanics.flatMap((mechanic) => mechanic.setsFlags?.(resolved) ?? [])]);
  for (const { values } of resolved.placed)
    for (const [name, value] of Object.entries(values))
      for (const flag of (value ? components[name]?.setsFlags?.(value) : undefined) ?? []) set.add(flag);
  forFlags([...Object.values(prefabs), ...entities], '', SETTING, (flag) => set.add(flag));
  return set;
}

function findUnsetFlags(resolved: ResolvedLevel, rules: Rules): Problem[] {
  const { components, schedule } = rules;
  const mayBeSetInCode = schedule.some(({ foreign }) => foreign);
  const { prefabs = {}, entities, route, hints } = resolved.level;
  const set = flagsSetIn(resolved, rules);

  const unset = new Map<string, string>();
  const compared = new Set<string>();
  const note = (test: string, place: string): void => {
    const flag = test.replace(/^!/, '');
    if (set.has(flag) || unset.has(flag)) return;
    // `!flag` then always holds, and a program's own system may set any flag. It is a slip only if another was meant.
    if (flag !== test || mayBeSetInCode) {
      if (compared.has(flag) || compared.size >= MOST_COMPARED) return;
      compared.add(flag);
      if (!isMisspelt(flag, set)) return;
    }
    unset.set(flag, place);
  };
  const waiting = new Map(
    Object.entries(components).map(([name, each]) => [name, [...WAITING, ...(each ? conditionFieldsOf(each) : [])]]),
  );
  const noteAll = (thing: object, place: string): void => {
    for (const [name, value] of Object.entries(thing))
      forFlags(value, `${place}.${name}`, waiting.get(name) ?? WAITING, note);
  };
  for (const [name, prefab] of Object.entries(prefabs)) noteAll(prefab, `prefabs.${name}`);
  for (const [index, placement] of entities.entries()) noteAll(placement, `entities[${index}]`);
  forFlags(route, 'route', WAITING, note);
  forFlags(hints, 'hints', WAITING, note);
  return [...unset].map(([flag, place]) => ({
    place,
    get fault(): string {
      const meant = nearest(flag, set);
      return `waits on the flag "${flag}", which nothing sets${meant === undefined ? '' : `; did you mean "${meant}"?`}`;
    },
  }));
}

function findConflicts({ place, values }: Spawnable, components: ComponentSet): Problem[] {
  const names = componentsOf(values, components);
  return [...names].flatMap((name) => {
    const { needs = [], conflicts = [] } = components[name] ?? {};
    // A component that it brings along itself conflicts only if the level gives that a value.
    const clashes = (other: string): boolean =>
      conflicts.includes(other)
        ? !needs.includes(other) || Boolean(values[other as ComponentName])
        : other !== name && conflicts.some((trait) => components[other]?.traits?.includes(trait as Trait));
    return [...names]
      .filter(clashes)
      .map((other) => ({ place, fault: `has both "${name}" and "${other}", which do not work together; remove one` }));
  });
}

/** Components that do not work together, and whatever the mechanics warn of. */
export function findSlips(resolved: ResolvedLevel, rules: Rules): Problem[] {
  return [
    ...[...resolved.placed, ...resolved.spawned].flatMap((each) => findConflicts(each, rules.components)),
    ...rules.mechanics.flatMap((mechanic) => mechanic.warn?.(resolved) ?? []),
  ];
}

/** What is allowed in a valid level, but is most likely a slip. One line for each. */
export function warningsOf(level: Level, file: string, rules: Rules): string[] {
  const resolved = resolveLevel(level, rules);
  const players = resolved.placed.filter(({ values }) => componentsOf(values, rules.components).has('player'));
  const isAllParked = players.length > 0 && players.every(({ values }) => values.player?.parked);
  const machines = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(rules.machines.map(({ name }) => name));
  const problems = [
    ...(isAllParked
      ? [{ place: 'entities', fault: 'has only parked machines; take "parked" off the one to start in' }]
      : []),
    ...(players.length > 0 ? [] : [{ place: 'entities', fault: `has no player; place a ${machines}` }]),
    ...findUnsetFlags(resolved, rules),
    ...findSlips(resolved, rules),
  ];
  return linesOf(file, problems, 'warnings');
}
