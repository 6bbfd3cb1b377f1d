import { holds } from '../../ecs/condition';
import { dockedMachine } from '../../components/docks';
import { boxOf } from '../../components/core/solid';
import type { Level } from '../../document/level';
import type { Step } from '../../document/route';
import { clamp } from '../../math/scalar';
import { distanceTo } from '../../math/solid';
import { addScaled, distance, dot, fromTriple, length, subtract, UP, type Vector } from '../../math/vector';
import { loadOf } from '../../systems/walker/handling';
import { here, isGrounded, levelOffset, positionOf, soles, type Senses } from './senses';
import { KNOCKED } from '../../routes/gunner';

/** Metres added to a step's distance for each thing in the world that says the route is elsewhere. */
const MISMATCH = 100;
/** A later step has to be this many metres nearer than an earlier one, since repeating is safer than skipping. */
const MARGIN = 0.05;
/** Within this many metres of where a step such as `wait` is taken, the player has not yet left it. */
const STAYING = 1.2;
/** A crate within this many metres of its goal, beyond the step's `within`, was pushed there. */
const NUDGED = 0.3;

/** Where a named thing was before it was carried, shot down or knocked over. */
function placeOf(senses: Senses, level: Level, name: string | undefined): Vector | undefined {
  if (name === undefined) return undefined;
  const id = senses.world.named(name);
  if (id !== undefined && !senses.world.has(id, 'body')) return positionOf(senses, id);
  const position = level.entities.find((placement) => placement.name === name)?.position;
  return position && fromTriple(position);
}

/** Where a step leaves a player who began it at `from`. Undefined for one that is taken on the spot. */
function endOf(senses: Senses, level: Level, step: Step, from: Vector): Vector | undefined {
  const { world } = senses;
  switch (step.do) {
    case 'go':
    case 'hop':
    case 'leap':
    case 'climb':
    case 'push':
      return fromTriple(step.to);
    case 'fly':
      return placeOf(senses, level, step.target) ?? (step.to && fromTriple(step.to));
    case 'ram':
    case 'talk':
    case 'take':
    case 'spar':
      return placeOf(senses, level, step.target);
    case 'mount':
      return addScaled(from, UP, 1);
    case 'ladder': {
      const id = world.named(step.target);
      if (id === undefined) return undefined;
      const [centre, { y }] = [positionOf(senses, id), world.columns.size];
      return addScaled(centre, UP, ((from.y < centre.y ? y[id] : -y[id]) + y[senses.player]) / 2);
    }
    default:
      return undefined;
  }
}

/** Whether the world shows that a step has had its effect, or that it has not. Undefined where it does not tell. */
export function isDone(senses: Senses, level: Level, step: Step): boolean | undefined {
  const { world } = senses;
  const id = 'target' in step && step.target !== undefined ? world.named(step.target) : undefined;
  switch (step.do) {
    case 'throw':
    case 'volley':
    case 'chase':
      return step.until === undefined ? undefined : holds(step.until, world.flags);
    case 'spar':
      return id === undefined ? undefined : world.columns.sparring.stance[id] === 'down';
    case 'shoot': {
      if (id === undefined) return undefined;
      if (world.has(id, 'breakable')) return world.columns.breakable.broken[id] === 1;
      if (world.has(id, 'latch')) return world.columns.latch.on[id] === 1;
      const place = world.has(id, 'body') ? placeOf(senses, level, step.target) : undefined;
      return place && distance(place, positionOf(senses, id)) > KNOCKED;
    }
    case 'push': {
      // It is never skipped, as it finds the crate for `mount`. A player who is already up has no more use for one.
      const goal = fromTriple(step.to);
      const isThere = (body: number): boolean =>
        body !== senses.player && distance(positionOf(senses, body), goal) < (step.within ?? 0.6) + NUDGED;
      return isGrounded(senses) && soles(senses) < goal.y && !world.having('body').some(isThere) ? false : undefined;
    }
    default:
      return undefined;
  }
}

function machineAt({ world }: Senses, point: Vector): string | undefined {
  const id = world.having('dock').find((dock) => distanceTo(boxOf(world.columns, dock), point) <= 0);
  return id === undefined ? undefined : world.columns.dock.prefab[id];
}

function distanceToSegment(point: Vector, from: Vector, to: Vector): number {
  const way = subtract(to, from);
  const share = clamp(dot(subtract(point, from), way) / (dot(way, way) || 1), 0, 1);
  return distance(point, addScaled(from, way, share));
}

/**
 * The index of the step that a game in progress is on, in a leg that begins at `start`. It is the one whose path is
 * nearest to the player, among those that best agree with what has been done, what is held and the machine.
 */
export function findStep(senses: Senses, level: Level, steps: readonly Step[], start: Vector): number {
  const { world, player } = senses;
  const load = loadOf(world, player);
  const held = load === undefined ? undefined : world.labelOf(load).name;
  const docked = dockedMachine(world.flags);
  const ends: (Vector | undefined)[] = [];
  let [best, least, bestFrom] = [0, Infinity, start];
  let [from, undone] = [start, 0];
  let [holding, machine]: (string | undefined)[] = [];
  for (const [index, step] of steps.entries()) {
    const end = endOf(senses, level, step, from);
    ends.push(end);
    const mismatches = undone + Number(holding !== held) + Number(machine !== docked);
    const cost = distanceToSegment(here(senses), from, end ?? from) + mismatches * MISMATCH;
    if (cost < least - MARGIN) [best, least, bestFrom] = [index, cost, from];

    if (isDone(senses, level, step) === false) undone++;
    if (step.do === 'take' || step.do === 'throw') holding = step.do === 'take' ? step.target : undefined;
    machine = (end && machineAt(senses, end)) ?? machine;
    from = end ?? from;
  }

  if (steps.at(best)?.do === 'mount') {
    const isOnTop = isGrounded(senses) && soles(senses) > bestFrom.y;
    const push = steps.slice(0, best).findLastIndex((step) => step.do === 'push');
    return isOnTop ? best + 1 : Math.max(0, push);
  }
  if (length(levelOffset(here(senses), bestFrom)) < STAYING) while (best > 0 && !ends[best - 1]) best--;
  return best;
}
