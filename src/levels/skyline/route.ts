import { direction } from '../../math/heading';
import { addScaled, fromTriple, toTriple } from '../../math/vector';
import { curve, type Mark } from '../../generators/city/airways';
import type { Route, Step } from '../../document/route';
import { RACE } from './course';

/** Metres between the points that the autopilot flies through. */
const STEP = 30;

/** The steps that follow a curve from each mark to the next. */
export function along(marks: readonly Mark[]): Step[] {
  return marks.slice(1).flatMap((mark, i) => {
    const steps = curve(marks[i], mark, STEP).map((point): Step => ({ do: 'fly', to: toTriple(point) }));
    return mark.gate === undefined ? steps : [...steps.slice(0, -1), { do: 'fly', target: mark.gate }];
  });
}

const stops = RACE.flatMap(({ gate }, i) => (i === 0 || gate !== undefined ? [i] : []));

const legs = stops.slice(1).map((stop, leg) => {
  const from = RACE[stops[leg]].gate;
  return { ...(from !== undefined && { from }), steps: along(RACE.slice(stops[leg], stop + 1)) };
});

/** The win comes a tick after the last gate, so the last leg flies on. */
const { at, yaw } = RACE[RACE.length - 1];
const onward: Step = { do: 'fly', to: toTriple(addScaled(fromTriple(at), direction(yaw), 100)) };

export const route: Route = legs.map((leg) => (leg === legs.at(-1) ? { ...leg, steps: [...leg.steps, onward] } : leg));
