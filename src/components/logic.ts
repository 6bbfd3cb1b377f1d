import { defineComponent } from '../ecs/component';
import { condition } from '../ecs/condition';
import { list, number, serial, text, textSchema, toggle as boolean } from '../ecs/field';

/** Keeps the flag `sets` set for as long as its volume is occupied. */
export const sensor = defineComponent({
  needs: ['volume'],
  traits: ['drivesFlag'],
  fields: { sets: text() },
  state: { on: boolean(false) },
});

/** Keeps the flag `sets` set while all of `when` holds, and at least one of `any` if it has that. */
export const relay = defineComponent({
  traits: ['drivesFlag'],
  kept: ['on'],
  fields: { when: condition(), any: condition(), sets: text() },
  /** `changed` is the tick of the latest change, here and below. */
  state: { on: boolean(false), changed: serial() },
});

/** Sets the flag `sets` once `when` has held for `seconds` without a break, and clears it as soon as `when` fails. */
export const delay = defineComponent({
  traits: ['drivesFlag'],
  kept: ['on', 'waited'],
  fields: { when: condition(), seconds: number(2, { min: 0 }), sets: text() },
  state: { on: boolean(false), changed: serial(), waited: number(0) },
});

/** Keeps the flag `sets` set for `seconds`, from each time that `when` begins to hold. */
export const timer = defineComponent({
  traits: ['drivesFlag'],
  kept: ['on', 'held', 'left'],
  fields: {
    when: condition(),
    seconds: number(5, { above: 0 }),
    /** It stays full while `when` holds, and runs down only afterwards. */
    waits: boolean(false),
    sets: text(),
  },
  /** `held` is whether `when` held a tick ago, here and below. */
  state: { on: boolean(false), changed: serial(), held: boolean(false), left: number(0) },
});

/** Flips the flag `sets` each time that `when` begins to hold. */
export const toggle = defineComponent({
  traits: ['drivesFlag'],
  kept: ['on', 'held'],
  fields: {
    when: condition(),
    /** Whether it starts with its flag set. */
    on: boolean(false),
    sets: text(),
  },
  state: { changed: serial(), held: boolean(false) },
});

/** Counts each time that `when` begins to hold, and keeps the flag `sets` set once the count reaches `limit`. */
export const counter = defineComponent({
  traits: ['drivesFlag'],
  kept: ['on', 'held', 'count'],
  fields: {
    when: condition(),
    limit: number(3, { min: 1, whole: true }),
    /** The count is 0 while this holds. Left out, it never does. */
    reset: condition(),
    sets: text(),
  },
  state: { on: boolean(false), changed: serial(), held: boolean(false), count: number(0) },
});

/** Sets one of `flags` as the level starts, unless one is set already. The seed decides which, so a restart picks the same. */
export const picker = defineComponent({ fields: { flags: list(textSchema) } });

/** Leaves the placement out unless `when` holds as the level starts or restarts, once pickers have picked. */
export const variant = defineComponent({
  // A restart matches these up by their order in the level.
  conflicts: ['player', 'relay', 'delay', 'timer', 'toggle', 'counter'],
  fields: { when: condition() },
});
