import type { Column } from '../../ecs/field';

/** Sixtieths of a second do not add up exactly, so a period this near its end, in seconds, is over. */
const ROUNDING = 1e-9;

/** Advances an entity's timer by `dt` seconds, and returns how many periods ended. */
export function periodsPassed(id: number, { period, waited }: Record<'period' | 'waited', Column>, dt: number): number {
  const total = waited[id] + dt;
  const passed = Math.floor((total + ROUNDING) / period[id]);
  waited[id] = Math.max(0, total - passed * period[id]);
  return passed;
}
