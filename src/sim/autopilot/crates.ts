import { getQuaternion, getVector } from '../../components/field';
import type { StepKinds } from '../../levels/route';
import { nearestFace } from '../../math/quaternion';
import {
  add,
  addScaled,
  alongPlane,
  clampLength,
  dot,
  fromTriple,
  length,
  normalize,
  scale,
  UP,
} from '../../math/vector';
import type { Vector } from '../../math/vector';
import { hopOnto } from './moves';
import { cratesAround, here, isGrounded, levelOffset, positionOf, type Behaviour, type Senses } from './senses';
import { steerAround } from './steering';

/** How far behind a crate's centre a push lines up, in metres. */
const RUN_UP = 1.5;
/** Ticks spent lining up before another crate is tried. */
const PATIENCE = 360;

function chooseCrate(senses: Senses, goal: Vector, heaviest: number, given: ReadonlySet<number>): number | undefined {
  const { world } = senses;
  const { body, velocity } = world.columns;
  const cost = (id: number): number =>
    length(levelOffset(positionOf(senses, id), goal)) + (given.has(world.serialOf(id)) ? 100 : 0);
  return cratesAround(senses)
    .filter((id) => body.mass[id] <= heaviest && length(getVector(velocity, id)) < 0.1)
    .sort((a, b) => cost(a) - cost(b))
    .at(0);
}

export function* push(senses: Senses, { to, heaviest = 20, within = 0.6 }: StepKinds['push']): Behaviour {
  const goal = fromTriple(to);
  const givenUp = new Set<number>();
  for (;;) {
    const id = isGrounded(senses) ? chooseCrate(senses, goal, heaviest, givenUp) : undefined;
    if (id === undefined) {
      // Perhaps the player is standing on the only crate.
      yield { steer: here(senses).y > goal.y + 0.5 ? normalize(levelOffset(here(senses), goal)) : undefined };
      continue;
    }
    const serial = senses.world.serialOf(id);
    senses.memory.crate = serial;
    if (length(levelOffset(positionOf(senses, id), goal)) <= within) return;
    const before = positionOf(senses, id);
    yield* shove(senses, serial, goal);
    if (length(levelOffset(before, positionOf(senses, id))) < 0.05) givenUp.add(serial);
    for (let tick = 0; tick < 24; tick++) yield {};
  }
}

/** A box slides square to its faces, so each shove goes along whichever one points most nearly at the goal. */
function* shove(senses: Senses, serial: number, goal: Vector): Behaviour {
  const { entities, columns } = senses.world;
  const id = entities.idOf(serial);
  if (id === undefined) return;
  const exists = (): boolean => entities.idOf(serial) !== undefined;
  const crate = (): Vector => positionOf(senses, id);
  const along = normalize(
    alongPlane(nearestFace(getQuaternion(columns.rotation, id), normalize(levelOffset(crate(), goal))), UP),
  );
  const behind = (): Vector => addScaled(crate(), along, -RUN_UP);
  for (let tick = 0; length(levelOffset(here(senses), behind())) > 0.25; tick++) {
    if (tick > PATIENCE || !exists()) return;
    yield { steer: steerAround(senses, behind()) };
  }
  for (let tick = 0; tick < PATIENCE && exists(); tick++) {
    const left = dot(levelOffset(crate(), goal), along);
    const astray = alongPlane(levelOffset(here(senses), crate()), along);
    // It slides on after the last touch.
    const slide = dot(getVector(columns.velocity, id), along) * 0.25;
    if (left < slide + 0.1 || length(astray) > 0.6) return;
    const pace = Math.min(1, 0.15 + left * 0.15 + columns.body.mass[id] / 30);
    yield { steer: clampLength(add(scale(along, pace), scale(astray, 0.8)), 1) };
  }
}

export function* mount(senses: Senses): Behaviour {
  const id = senses.world.entities.idOf(senses.memory.crate ?? 0);
  if (id === undefined) return;
  const { size } = senses.world.columns;
  const lift = (size.y[id] + size.y[senses.player]) / 2;
  yield* hopOnto(senses, () => addScaled(positionOf(senses, id), UP, lift));
}
