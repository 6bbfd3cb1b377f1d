import { addScaled, distance, dot, length, normalize, scale, type Vector } from '../math/vector';
import type { Behaviour, Senses } from '../rules/routes';
import { airGuide } from '../sim/autopilot/flight';
import { here, levelOffset, positionOf } from '../sim/autopilot/senses';

/** Shares of a stray's range: how far behind it to drive from, and how high to cross over it unnoticed. */
const DRIVING_GAP = 0.55;
const CROSSING_HEIGHT = 0.9;
/** Metres above the stray while driving it. */
const DRIVING_HEIGHT = 1.6;
/** Cosines of the angle off the line behind the stray, at which driving starts, and at which it is given up. */
const LINED_UP = 0.85;
const OFF_LINE = 0.3;
/** It gives up on driving one that has been cornered on the way for this long. */
const PATIENCE_TICKS = 60;
/** The slope of its view. Looking further down, it could not fly level at full speed. */
const STEEPEST_LOOK = 0.45;

/** Gets behind a shy stray, by way of the air above its range, and keeps there until it is `within` metres of a point. */
export function* driveToward(senses: Senses, id: number, point: Vector, within: number): Behaviour {
  const { world } = senses;
  const [serial, guide] = [world.serialOf(id), airGuide(senses)];
  let [isDriving, cornered] = [false, 0];
  while (world.entities.idOf(serial) === id && !world.columns.stray.caught[id]) {
    const [from, at, range] = [here(senses), positionOf(senses, id), world.columns.shy.range[id]];
    const left = levelOffset(at, point);
    if (isDriving && world.columns.shy.mood[id] === 'cornered') cornered++;
    if (length(left) <= within || cornered > PATIENCE_TICKS) return;
    const gap = levelOffset(from, at);
    isDriving = dot(normalize(gap), normalize(left)) > (isDriving ? OFF_LINE : LINED_UP) && length(gap) > 1;
    const behind = addScaled(at, normalize(left), -range * DRIVING_GAP);
    const mark = { ...behind, y: at.y + (isDriving ? DRIVING_HEIGHT : range * CROSSING_HEIGHT) };
    const mustRise = !isDriving && from.y < mark.y - 1 && length(gap) < range * 1.5;
    const target = mustRise ? { ...from, y: mark.y } : mark;
    const far = distance(from, target);
    const look = { ...at, y: Math.max(at.y, from.y - STEEPEST_LOOK * length(gap)) };
    yield { steer: scale(guide(target), Math.min(1, 0.2 + far / 2)), look };
  }
}
