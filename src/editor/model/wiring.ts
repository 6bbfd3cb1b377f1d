// A wire is a flag that one thing sets and another waits on. Nobody has to name it.
import type { Edit } from '../../document/edits';
import type { Condition } from '../../ecs/condition';
import { flagsSetBy } from '../../ecs/flag-fields';
import { isEqual, ownValue } from '../../ecs/record';
import { resolveLevel } from '../../formats/resolve';
import { flagsSetIn } from '../../formats/warnings';
import type { Rules } from '../../rules/mechanic';
import type { Placement } from '../../world/prefab';
import { fieldsOf, replacing, rewrite, textsOf, withField, type FieldValue } from './fields';
import { claimName } from './names';
import type { Thing, Things } from './things';

export interface Wire {
  flag: string;
  source: Thing;
  target: Thing;
}

interface Ends {
  sets: readonly string[];
  awaits: readonly string[];
}

/** More than this would only hide the level. */
const MOST_WIRES = 300;
const ENDS = new WeakMap<Thing, Ends>();

export function flagOf(test: string): string {
  return test.replace(/^!/, '');
}

export function testsOf(condition: unknown): string[] {
  return [condition as Condition | undefined].flat().flatMap((test) => test ?? []);
}

export function conditionOf(tests: readonly string[]): Condition {
  return tests.length === 1 ? tests[0] : tests;
}

export function endsOf(thing: Thing, rules: Rules): Ends {
  const ends = ENDS.get(thing) ?? {
    sets: [...thing.components].flatMap((name) => {
      const declared = rules.components[name];
      return declared ? flagsSetBy(declared, ownValue(thing.values, name) ?? {}) : [];
    }),
    awaits: textsOf(thing, rules, 'condition').map(flagOf),
  };
  ENDS.set(thing, ends);
  return ends;
}

/** The field that a wire from this thing starts at, if it has one. */
function outputOf(thing: Thing, rules: Rules): FieldValue | undefined {
  return fieldsOf(thing, rules).find(({ schema }) => schema.meaning === 'flag');
}

/** The fields that a wire to this thing ends at: its first condition, and those that go with it, as a furnace's flames do. */
export function inputsOf(thing: Thing, rules: Rules): FieldValue[] {
  const all = fieldsOf(thing, rules).filter(({ schema }) => schema.meaning === 'condition');
  return all.filter(({ name, value }) => name === all[0].name && isEqual(value, all[0].value));
}

export function isSource(thing: Thing, rules: Rules): boolean {
  return outputOf(thing, rules) !== undefined || endsOf(thing, rules).sets.length > 0;
}

export function flagsIn({ list, rules }: Things): Set<string> {
  return new Set(list.flatMap((thing) => [...endsOf(thing, rules).sets, ...endsOf(thing, rules).awaits]));
}

/** The flag that a source sets, and the edit that gives it one if it has none. */
export function signalOf(things: Things, source: Thing): { flag: string; edits: Edit[] } {
  const output = outputOf(source, things.rules);
  const known = testsOf(output?.value).find(Boolean) ?? (output ? undefined : endsOf(source, things.rules).sets[0]);
  if (!output || known !== undefined) return { flag: known ?? '', edits: [] };
  const flag = claimName(things.labelOf(source).toLowerCase().replace(/^!+/, '') || 'signal', flagsIn(things));
  return { flag, edits: replacing(source, withField(source.placement, output, output.schema.items ? [flag] : flag)) };
}

export function isWired(things: Things, source: Thing, target: Thing): boolean {
  const { awaits } = endsOf(target, things.rules);
  return endsOf(source, things.rules).sets.some((flag) => awaits.includes(flag));
}

/** Has `target` wait on `source` as well as on whatever else is set by something. */
export function wiring(things: Things, source: Thing, target: Thing): Edit[] {
  const { flag, edits } = signalOf(things, source);
  const dangling = danglingIn(things, target);
  const placement = inputsOf(target, things.rules).reduce((each, field) => {
    const kept = testsOf(field.value).filter((test) => flagOf(test) !== flag && !dangling.includes(flagOf(test)));
    return withField(each, field, conditionOf([...kept, flag]));
  }, target.placement);
  return [...edits, ...replacing(target, placement)];
}

export function withoutFlags(target: Thing, rules: Rules, flags: readonly string[]): Placement {
  return rewrite(target, rules, (meaning, value) => {
    const kept = meaning === 'condition' ? testsOf(value).filter((test) => !flags.includes(flagOf(test))) : undefined;
    return kept && kept.length < testsOf(value).length ? conditionOf(kept) : value;
  });
}

export function unwiring({ rules }: Things, source: Thing, target: Thing): Edit[] {
  return replacing(target, withoutFlags(target, rules, endsOf(source, rules).sets));
}

export function wiresIn({ list, rules }: Things): Wire[] {
  const sources = new Map<string, Thing[]>();
  for (const thing of list)
    for (const flag of endsOf(thing, rules).sets) sources.set(flag, [...(sources.get(flag) ?? []), thing]);
  const wires: Wire[] = [];
  for (const target of list)
    for (const flag of new Set(endsOf(target, rules).awaits))
      for (const source of sources.get(flag) ?? [])
        if (source !== target && wires.push({ flag, source, target }) === MOST_WIRES) return wires;
  return wires;
}

const SET_FLAGS = new WeakMap<Things, ReadonlySet<string>>();

/** Every flag that the level can set, its rules' included. */
export function settableIn(things: Things): ReadonlySet<string> {
  const flags = SET_FLAGS.get(things) ?? flagsSetIn(resolveLevel(things.level, things.rules), things.rules);
  SET_FLAGS.set(things, flags);
  return flags;
}

/** The flags that a thing needs, and that nothing sets. A program's own systems may set any. */
export function danglingIn(things: Things, thing: Thing): string[] {
  if (endsOf(thing, things.rules).awaits.length === 0 || things.rules.schedule.some(({ foreign }) => foreign))
    return [];
  return textsOf(thing, things.rules, 'condition').filter((test) => test[0] !== '!' && !settableIn(things).has(test));
}
