import { mayMeet } from '../../components/core/solid';
import type { SparringStance } from '../../components/sparring';
import { holds } from '../../ecs/condition';
import { getQuaternion, getTriple, getVector, setQuaternion, setVector } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { direction, headingOf, yawOf } from '../../math/heading';
import { fromAngles } from '../../math/quaternion';
import { turnTowardYaw } from '../../math/scalar';
import { addScaled, distance, dot, length, scale, subtract, UP } from '../../math/vector';
import type { World } from '../../world/world';
import { setFlag } from '../core/triggers';
import { speakerTo } from '../dialogue/conversation';
import { isClear } from './room';

/** Seconds in each stance whose duration is not a field of the component. */
const GUARD_SECONDS = 0.9;
export const PUNCH_SECONDS = 0.22;
export const REEL_SECONDS = 0.8;
const SECONDS = { guard: GUARD_SECONDS, punch: PUNCH_SECONDS, reel: REEL_SECONDS, down: Infinity } as const;
const NEXT: Readonly<Record<SparringStance, SparringStance>> = {
  guard: 'wind-up',
  'wind-up': 'punch',
  punch: 'open',
  open: 'guard',
  reel: 'guard',
  down: 'down',
};
/** It stops turning for this last share of the wind-up, which is the time to step aside. */
export const COMMITTED = 0.5;
const TURN = 200; // degrees a second
/** From the line of a punch to the centre of someone it catches, in metres. */
export const GLOVE = 0.7;
/** A shove adds this many m/s upward, or ground friction would stop it at once. */
const LIFT = 2.8;
/** The time in a stance stops counting here. */
const MAX_STANCE_TIME = 60;

type Needs = Columns<
  'sparring' | 'position' | 'size' | 'rotation' | 'velocity' | 'footing' | 'kick' | 'dialogue' | 'player'
>;
type Context = Pick<
  World,
  'flags' | 'having' | 'has' | 'hits' | 'emit' | 'targetOf' | 'serialOf' | 'removeCollider'
> & {
  solids: Pick<World['solids'], 'cast' | 'blocks'>;
};

/** A machine whose flag is set is down, and one that is down is not solid. */
export function keepDown(
  ids: Ids,
  { sparring }: Columns<'sparring'>,
  world: Pick<World, 'flags' | 'has' | 'removeCollider'>,
): void {
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (world.flags.has(sparring.sets[id]) && sparring.stance[id] !== 'down') {
      sparring.stance[id] = 'down';
      sparring.time[id] = MAX_STANCE_TIME;
    }
    if (sparring.stance[id] === 'down' && world.has(id, 'collider')) world.removeCollider(id);
  }
}

/** Runs each sparring machine through its stances, and handles the tick's kicks. */
export function sparring(ids: Ids, columns: Needs, dt: number, world: Context): void {
  const { sparring, position, rotation } = columns;
  keepDown(ids, columns, world);
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const stance = sparring.stance[id];
    const foe = holds(sparring.when[id], world.flags) ? opponent(id, columns, world) : undefined;
    sparring.time[id] = stance === 'guard' && foe === undefined ? 0 : Math.min(MAX_STANCE_TIME, sparring.time[id] + dt);
    const isAiming =
      stance === 'guard' || (stance === 'wind-up' && sparring.time[id] < sparring.windUp[id] * (1 - COMMITTED));
    if (foe !== undefined && isAiming) {
      const wanted = yawOf(subtract(getVector(position, foe), getVector(position, id)));
      setQuaternion(rotation, id, fromAngles(turnTowardYaw(yawAt(id, columns), wanted, TURN * dt)));
    }
    // Otherwise a player who kicks constantly would hit every opening.
    if (stance === 'wind-up' && !isAiming && foe !== undefined && world.has(foe, 'kick') && columns.kick.left[foe] > 0)
      sparring.wary[id] = 1;
    if (stance === 'punch' && foe !== undefined && !sparring.landed[id]) punch(id, foe, columns, world);

    const kicked = stance !== 'down' && world.hits.some((hit) => hit.id === id && hit.by === 'kick');
    if (kicked && stance !== 'open')
      world.emit({ type: 'blocked', target: world.targetOf(id), point: getTriple(position, id) });
    if (kicked && stance === 'open') sparring.taken[id]++;
    const next =
      kicked && stance === 'open' ? (sparring.taken[id] < sparring.kicks[id] ? 'reel' : 'down') : after(id, columns);
    if (next === stance) continue;
    sparring.stance[id] = next;
    sparring.time[id] = sparring.landed[id] = 0;
    if (next === 'guard') sparring.wary[id] = 0;
    world.emit({ type: 'stance', stance: next, target: world.targetOf(id), point: getTriple(position, id) });
    if (next === 'down') setFlag(world, sparring.sets[id]);
  }
}

/** The stance that follows from the elapsed time alone. */
function after(id: number, { sparring }: Needs): SparringStance {
  const stance = sparring.stance[id];
  const seconds =
    stance === 'wind-up' ? sparring.windUp[id] : stance === 'open' ? sparring.opening[id] : SECONDS[stance];
  const next = stance === 'punch' && (sparring.landed[id] || sparring.wary[id]) ? 'guard' : NEXT[stance];
  return sparring.time[id] >= seconds ? next : stance;
}

function yawAt(id: number, { rotation }: Needs): number {
  return headingOf(getQuaternion(rotation, id));
}

/** A player in range with no wall or door between, who is not listening to someone. */
function opponent(id: number, columns: Needs, world: Context): number | undefined {
  return world.having('player').find((player) => {
    if (columns.player.parked[player] || !mayMeet(columns, id, player, columns.sparring.range[id])) return false;
    const [from, to] = [getVector(columns.position, id), getVector(columns.position, player)];
    const hides = (other: number): boolean =>
      other !== id && world.solids.blocks(other, player) && !world.has(other, 'body');
    return (
      distance(from, to) <= columns.sparring.range[id] &&
      speakerTo(world.serialOf(player), columns, world) === undefined &&
      isClear(from, to, hides, world)
    );
  });
}

function punch(id: number, foe: number, columns: Needs, world: Context): void {
  const { sparring, position, velocity, footing } = columns;
  const way = direction(yawAt(id, columns));
  const offset = subtract(getVector(position, foe), getVector(position, id));
  const along = dot(offset, way);
  const extended = sparring.reach[id] * Math.min(1, sparring.time[id] / PUNCH_SECONDS);
  if (along < 0 || along > extended || length(addScaled(offset, way, -along)) > GLOVE) return;
  sparring.landed[id] = 1;
  setVector(velocity, foe, addScaled(scale(way, sparring.shove[id]), UP, LIFT));
  if (world.has(foe, 'footing')) footing.grounded[foe] = 0;
  world.emit({ type: 'shoved', target: world.targetOf(foe), point: getTriple(position, foe) });
}
