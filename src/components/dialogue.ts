import * as v from 'valibot';
import { defineComponent } from '../ecs/component';
import { conditionSchema, type Condition } from '../ecs/condition';
import {
  data,
  list,
  number,
  numberSchema,
  serial,
  text,
  textSchema,
  toggle,
  type Column,
  type Field,
} from '../ecs/field';
import { outlined } from '../ecs/outline';
import { recordSchema } from '../ecs/record';
import { ACTION_BITS } from './core/actions';

/** A line that is said only if `when` holds as the talk begins, and that sets a flag once it has been read. */
export interface Remark {
  readonly text: string;
  readonly when?: Condition;
  readonly sets?: string;
}

export type Line = string | Remark;

export function remarkOf(line: Line): Remark {
  return typeof line === 'string' ? { text: line } : line;
}

function lines(): Field<readonly Line[], Column<readonly Line[]>> {
  const remark = recordSchema({ text: textSchema, when: v.optional(conditionSchema), sets: v.optional(textSchema) });
  const either = v.lazy((input) => (typeof input === 'object' && input !== null ? remark : textSchema));
  const line = outlined(either, { forms: [textSchema, remark] });
  const ordered = (each: Line): Line =>
    typeof each === 'string' ? each : { text: each.text, when: each.when, sets: each.sets };
  return {
    ...data<readonly Line[]>([], v.array(line, 'must be a list of lines')),
    // Always the same keys in the same order, so that the hash does not depend on how a file wrote them.
    write: (store, id, value) => void (store[id] = value.map(ordered)),
  };
}

/**
 * Talks the first time a player comes within `radius` metres, and again on `use`. It types `pace` characters a second.
 * The first talk sets the flag `sets`, by which it is remembered after a restart.
 */
export const dialogue = defineComponent({
  traits: ['fades'],
  fields: {
    lines: lines(),
    radius: number(2.5, { above: 0 }),
    speaker: text(),
    /** The pitch of its voice, where 1 is normal. */
    voice: number(1, { min: 0.25, max: 4 }),
    pace: number(42, { above: 0 }),
    sets: text(),
  },
  state: {
    met: toggle(false),
    /** The serial number of the player that it is talking to, or 0. */
    listener: serial(),
    /** The indices in `lines` of what is left to say, the current line first, and how many of its code points are typed. */
    queue: list(numberSchema({ min: 0, whole: true })),
    typed: number(0),
    /** The actions that the listener held on the last tick, before its input was muted. */
    held: number(0, ACTION_BITS),
    /** Seconds left for the listener to walk to its spot. */
    ushering: number(0),
  },
});
