import { getQuaternion, getTriple, getVector, setVector } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { direction, headingOf, yawOf } from '../../math/heading';
import { lerp, smoothstep } from '../../math/scalar';
import { sortList } from '../../math/sort';
import {
  addScaled,
  alongPlane,
  distance,
  dot,
  length,
  normalize,
  subtract,
  UP,
  ZERO,
  type Vector,
} from '../../math/vector';
import type { World } from '../../world/world';
import { setCourse, type Course, type CourseContext } from './course';
import { crowdOf } from './crowd';
import { isOpen, type Neighbours } from './openings';

// A shy stray only chooses its heading and speed here. It moves, and is kept out of things, as any other stray is.

/** Ticks between its choices, while it is frightened and while it is calm. */
const QUICK_TICKS = 4;
const SLOW_TICKS = 32;
/** Levels of fear, which is 0 with a player at the edge of its range and 1 with one on top of it. */
const PANIC = 0.3;
const FLAT_OUT = 0.5;
/** The share of its speed at which it walks away from a player at the edge of its range. */
const WARY_PACE = 0.25;
/**
 * Cosines to the way straight from the player. It takes no way under the first, and one under the second only if the
 * opposite way is open too. So it slips along a wall, and not out of a corner.
 */
const BOLDEST = -0.1;
const SIDEWAYS = 0.5;
/** It heeds this many others within this many metres. It leans toward them while wary, and away once it bolts. */
const FLOCK = { most: 6, radius: 4, pull: 0.3, push: 0.9 };
/** How much it favours the way that it is going, so that it does not dither at a wall. */
const PERSISTENCE = 0.3;
/** Metres from home within which a calm one goes where it likes. */
const GRAZING_RADIUS = 1.5;
/** The headings that it tries when the one it wants is blocked. Those along the axes let it run beside a fence. */
const HEADINGS = Array.from({ length: 16 }, (_, i) => i * 22.5 - 180).map(headingAt);
const STRIDES = 2;

type Needs = Course & Columns<'shy' | 'player'>;
type Context = CourseContext & Pick<World, 'tick' | 'having' | 'serialOf' | 'random' | 'emit' | 'targetOf'>;
type Mood = Columns['shy']['mood'][number];

interface Threat {
  fear: number;
  /** A level unit vector. */
  away: Vector;
}

interface Heading {
  yaw: number;
  way: Vector;
}

interface Choice {
  mood: Mood;
  speed: number;
  /** Best first. */
  headings: readonly Heading[];
}

function headingAt(yaw: number): Heading {
  return { yaw, way: direction(yaw) };
}

/** The fear that one machine gives a stray. */
function fearOf(id: number, machine: number, { position, player, shy }: Needs): number {
  if (player.parked[machine]) return 0;
  return Math.max(0, 1 - distance(getVector(position, id), getVector(position, machine)) / shy.range[id]);
}

function isThreatened(id: number, columns: Needs, world: Context): boolean {
  for (const machine of world.having('player')) if (fearOf(id, machine, columns) !== 0) return true;
  return false;
}

function threatTo(id: number, facing: Vector, columns: Needs, world: Context): Threat {
  const { position } = columns;
  let [fear, away] = [0, ZERO];
  for (const machine of world.having('player')) {
    const share = fearOf(id, machine, columns);
    if (share === 0) continue;
    const offset = subtract(getVector(position, id), getVector(position, machine));
    fear = Math.max(fear, share);
    away = addScaled(away, normalize(alongPlane(offset, UP)), share);
  }
  return { fear, away: length(away) > 0 ? normalize(away) : facing };
}

/** The level unit vector toward the loose shy strays round it, or zero. */
function towardFlock(id: number, strays: Ids, { position, stray }: Needs, world: Context): Vector {
  const here = getVector(position, id);
  const { most, radius } = FLOCK;
  let [sum, seen] = [ZERO, 0];
  // The sum depends on the order in which they are found.
  const grid = crowdOf(world).steps.tight();
  grid.some(here.x - radius, here.x + radius, here.z - radius, here.z + radius, (i) => {
    if (strays[i] === id || stray.caught[strays[i]] || !world.has(strays[i], 'shy')) return false;
    sum = addScaled(sum, normalize(subtract(getVector(position, strays[i]), here)), 1);
    return ++seen === most;
  });
  return normalize(alongPlane(sum, UP));
}

function nearestFirst(wanted: Vector, facing: Vector): Heading[] {
  const favoured = addScaled(wanted, facing, PERSISTENCE);
  const ranked = sortList(HEADINGS.slice(), (a, b) => Math.sign(dot(b.way, favoured) - dot(a.way, favoured)));
  return [headingAt(yawOf(favoured))].concat(ranked);
}

function flee({ fear, away }: Threat, flock: Vector, facing: Vector, topSpeed: number): Choice {
  const isBolting = fear >= PANIC;
  // Only the sideways part, so that the others never turn it toward the player.
  const wanted = addScaled(away, alongPlane(flock, away), isBolting ? -FLOCK.push : FLOCK.pull);
  return {
    mood: isBolting ? 'bolting' : 'wary',
    speed: topSpeed * lerp(WARY_PACE, 1, smoothstep(0, FLAT_OUT, fear)),
    headings: nearestFirst(normalize(wanted), facing).filter(({ way }) => dot(way, away) > BOLDEST),
  };
}

function graze(id: number, facing: Vector, { position, shy, stray }: Needs, { random }: Context): Choice {
  const home = alongPlane(subtract(getVector(shy.home, id), getVector(position, id)), UP);
  const isHome = length(home) < GRAZING_RADIUS;
  const wanted = isHome ? direction(yawOf(facing) + random.between(-50, 50)) : normalize(home);
  return {
    mood: 'calm',
    speed: isHome ? stray.slowest[id] : stray.fastest[id],
    headings: nearestFirst(wanted, facing),
  };
}

function steer(id: number, crowd: Neighbours, columns: Needs, world: Context): void {
  const { shy, stray, rotation } = columns;
  const heading = headingOf(getQuaternion(rotation, id));
  const facing = direction(heading);
  const threat = threatTo(id, facing, columns, world);
  const isCalm = threat.fear === 0;
  const { mood, speed, headings } = isCalm
    ? graze(id, facing, columns, world)
    : flee(threat, towardFlock(id, crowd.strays, columns, world), facing, shy.speed[id]);
  const canGo = (yaw: number): boolean => isOpen(id, yaw, STRIDES, crowd, columns, world);
  const isSideways = (way: Vector): boolean => !isCalm && dot(way, threat.away) < SIDEWAYS;
  const chosen = headings.find(({ yaw, way }) => canGo(yaw) && (!isSideways(way) || canGo(yaw + 180)));
  // With nowhere to go it faces the player, if it has the room.
  const atBay = yawOf(threat.away) + 180;
  const yaw = chosen?.yaw ?? (!isCalm && isOpen(id, atBay, 0, crowd, columns, world) ? atBay : heading);
  const [halfX, halfZ] = [stray.halfX[id], stray.halfZ[id]];
  shy.mood[id] = !chosen && !isCalm ? 'cornered' : mood;
  stray.speed[id] = chosen ? speed : 0;
  stray.frustration[id] = 0;
  setCourse(id, yaw, columns);
  crowd.growth = Math.max(crowd.growth, stray.halfX[id] - halfX, stray.halfZ[id] - halfZ);
}

/** Turns each shy stray from the players near it, or else toward home. It reads the grid that `wandering` built. */
export function fleeing(ids: Ids, columns: Needs, _dt: number, world: Context): void {
  const { shy, stray, position } = columns;
  const crowd = { strays: world.having('stray'), growth: 0 };
  for (const id of ids) {
    if (stray.caught[id] || !stray.started[id]) continue;
    if (!shy.settled[id]) setVector(shy.home, id, getVector(position, id));
    shy.settled[id] = 1;
    const turn = world.tick + world.serialOf(id);
    const hasBumped = stray.frustration[id] > 0;
    if (turn % QUICK_TICKS !== 0 && !hasBumped) continue;
    const wasCalm = shy.mood[id] === 'calm';
    const isCalm = !isThreatened(id, columns, world);
    if (isCalm && wasCalm && turn % SLOW_TICKS !== 0 && !hasBumped) continue;
    if (!isCalm && wasCalm)
      world.emit({ type: 'startled', target: world.targetOf(id), point: getTriple(position, id) });
    steer(id, crowd, columns, world);
  }
}
