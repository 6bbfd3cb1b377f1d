import { holds, type Condition } from '../../ecs/condition';
import { clamp } from '../../math/scalar';
import type { World } from '../../world/world';

/** A rectangle on a box's face, which is 1 across and centred on the origin. `roll` is in degrees. */
export interface Mark {
  x: number;
  y: number;
  width: number;
  height: number;
  lit: boolean;
  roll?: number;
}

/** The height of the middle of the display. */
export const MIDDLE = -0.07;
const DIAL_MARKS = 20;
const RAMP_BARS = 7;
const MOST_PIPS = 8;

/** The seven segments of a digit as x, y and whether it is upright, and those that each digit lights. */
// prettier-ignore
const SEGMENTS = [[0, 1, 0], [1, 1, 1], [1, -1, 1], [0, -1, 0], [-1, -1, 1], [-1, 1, 1], [0, 0, 0]];
const DIGITS = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];

/** A whole number of up to two digits. */
function numeral(value: number, x: number, y: number, height: number): Mark[] {
  const digits = Array.from(String(clamp(Math.ceil(value - 1e-6), 0, 99)), Number);
  const [half, stroke] = [height / 2, height * 0.17];
  return digits.flatMap((digit, place) => {
    // A 1 has only its right side, and is moved to the middle of its place.
    const centre = x + (place - (digits.length - 1) / 2) * height * 0.8 - (digit === 1 ? half / 2 : 0);
    return SEGMENTS.filter((_, bit) => (DIGITS[digit] >> bit) & 1).map(([right, up, upright]) => ({
      x: centre + (right * half) / 2,
      y: y + up * (upright ? half / 2 : half),
      width: upright ? stroke : half + stroke,
      height: upright ? half + stroke : stroke,
      lit: true,
    }));
  });
}

/** A row of pips along the foot of the display. One that is not lit is also flat. */
function pips(states: readonly boolean[]): Mark[] {
  const pitch = Math.min(0.2, 0.68 / states.length);
  return states.map((lit, i) => ({
    x: (i - (states.length - 1) / 2) * pitch,
    y: MIDDLE - 0.21,
    width: pitch * 0.72,
    height: lit ? 0.13 : 0.05,
    lit,
  }));
}

function termsOf(condition: Condition): readonly string[] {
  return [condition].flat();
}

/** The word on a relay. One with both `when` and `any` needs all of the first and one of the second. */
export function wordOf({ columns: { relay } }: World, id: number): string {
  const [all, any] = [termsOf(relay.when[id]), termsOf(relay.any[id])];
  if (all.length === 0 && any.length > 0) return 'ANY';
  if (any.length === 0 && all.length > 0 && all.every((term) => term.startsWith('!'))) return 'NOT';
  return 'ALL';
}

function relayMarks({ columns: { relay }, flags }: World, id: number): Mark[] {
  const all = termsOf(relay.when[id])
    .slice(0, MOST_PIPS)
    .map((term) => holds(term, flags));
  const any = termsOf(relay.any[id])
    .slice(0, MOST_PIPS)
    .map((term) => holds(term, flags));
  return pips(all.length > 0 && any.length > 0 ? [...all, any.includes(true)] : [...all, ...any]);
}

/** Bars that rise from left to right as it waits, and the seconds still to wait. */
function delayMarks({ columns: { delay } }: World, id: number): Mark[] {
  const share = delay.on[id] ? 1 : delay.waited[id] / delay.seconds[id];
  const bars = Array.from({ length: RAMP_BARS }, (_, i): Mark => {
    const height = 0.06 + 0.5 * (i / (RAMP_BARS - 1)) ** 2;
    return { x: (i - 3) * 0.095, y: MIDDLE - 0.28 + height / 2, width: 0.065, height, lit: share * RAMP_BARS > i };
  });
  return [...bars, ...numeral(delay.seconds[id] - delay.waited[id], -0.14, MIDDLE + 0.14, 0.22)];
}

/** A dial that empties, round the seconds that are left. At rest it shows how many it gives. */
function timerMarks({ columns: { timer } }: World, id: number): Mark[] {
  const dial = Array.from({ length: DIAL_MARKS }, (_, i): Mark => {
    const turn = (i + 0.5) / DIAL_MARKS;
    const [x, y] = [Math.sin(2 * Math.PI * turn) * 0.265, Math.cos(2 * Math.PI * turn) * 0.265];
    const lit = (timer.left[id] / timer.seconds[id]) * DIAL_MARKS > i;
    return { x, y: MIDDLE + y, width: lit ? 0.07 : 0.035, height: 0.085, lit, roll: -360 * turn };
  });
  return [...dial, ...numeral(timer.on[id] ? timer.left[id] : timer.seconds[id], 0, MIDDLE, 0.2)];
}

/** The presses that are still wanted, over a pip for each. */
function counterMarks({ columns: { counter } }: World, id: number): Mark[] {
  const [count, limit] = [counter.count[id], counter.limit[id]];
  const shown = Math.min(limit, MOST_PIPS);
  const row = pips(Array.from({ length: shown }, (_, i) => count * shown >= (i + 1) * limit));
  return [...row, ...numeral(limit - count, 0, MIDDLE + 0.09, 0.3)];
}

/** A 1 and a 0, by the two ends of the lever's slot. */
function toggleMarks({ columns: { toggle } }: World, id: number): Mark[] {
  const on = toggle.on[id] === 1;
  return [1, 0].flatMap((digit) =>
    numeral(digit, 0.23, MIDDLE + (digit - 0.5) * 0.32, 0.17).map((mark) => ({ ...mark, lit: on === (digit === 1) })),
  );
}

/** What each kind of box shows now. */
export const MARKS = {
  relay: relayMarks,
  delay: delayMarks,
  timer: timerMarks,
  toggle: toggleMarks,
  counter: counterMarks,
};
