import * as v from 'valibot';
import { data, type Column, type Field } from './field';
import { meant, outlined } from './outline';

/** A flag that must be set, `!flag` for one that must not, or a list that must all hold. An empty list always holds. */
export type Condition = string | readonly string[];

const flagSchema = v.pipe(v.string(), v.nonEmpty());
const forms = [flagSchema, v.array(flagSchema)];
export const conditionSchema: v.GenericSchema = outlined(
  meant(
    'condition',
    v.custom((value) => v.is(v.union(forms), value), 'must be a flag, "!flag" or a list of them'),
  ),
  { forms },
);

export function condition(): Field<Condition, Column<Condition>> {
  return data<Condition>([], conditionSchema);
}

export function holds(test: Condition, flags: ReadonlySet<string>): boolean {
  if (typeof test === 'string') return test[0] === '!' ? !flags.has(test.slice(1)) : flags.has(test);
  if (test.length === 0) return true;
  // Taking the ! off makes a string, so the parts that have one go last.
  for (let i = 0; i < test.length; i++) if (test[i][0] !== '!' && !flags.has(test[i])) return false;
  for (let i = 0; i < test.length; i++) if (test[i][0] === '!' && flags.has(test[i].slice(1))) return false;
  return true;
}

/** Whether at least one part of a condition holds. */
export function holdsAny(test: Condition, flags: ReadonlySet<string>): boolean {
  if (typeof test === 'string') return holds(test, flags);
  for (const part of test) if (holds(part, flags)) return true;
  return false;
}

/** Whether a condition was left out. */
export function isEmpty(test: Condition): boolean {
  return test.length === 0;
}
