import { math } from 'offcut';
import type { Columns, Ids, Vector, World } from 'offcut';
import { play } from './clips';
import { bump, isTwirling } from './hero';

/** Metres above the ice at which bubbles fly and treats lie. */
export const HEIGHT = 0.65;
const BUBBLE = { speed: 5.5, period: 2.6 };
/** In m/s². */
const ACCELERATION = 14;

/** From one entity to another, along the ground. */
export function offset({ position }: Columns<'position'>, from: number, to: number): Vector {
  return math.vector(position.x[to] - position.x[from], 0, position.z[to] - position.z[from]);
}

export function touches(columns: Columns<'position' | 'size'>, a: number, b: number, margin: number): boolean {
  return math.length(offset(columns, a, b)) < (columns.size.x[a] + columns.size.x[b]) / 2 + margin;
}

/** Each foe faces the hero and makes for it. They veer to alternate sides, and so close in from all round. */
export function swarming(
  ids: Ids,
  columns: Columns<'foe' | 'position' | 'rotation' | 'velocity'>,
  dt: number,
  world: Pick<World, 'having' | 'serialOf'>,
): void {
  const { foe, rotation, velocity } = columns;
  const [hero] = world.having('hero');
  for (const id of ids) {
    const way = offset(columns, id, hero);
    const [yaw, gap] = [math.yawOf(way), math.length(way)];
    const veer = (world.serialOf(id) % 2 ? 1 : -1) * (gap < foe.range[id] ? 100 : Math.min(30, 6 * gap));
    foe.stunned[id] = math.countDown(foe.stunned[id], dt);
    const wanted = math.scale(math.direction(yaw + veer), foe.stunned[id] > 0 ? 0 : foe.speed[id]);
    const error = math.vector(wanted.x - velocity.x[id], 0, wanted.z - velocity.z[id]);
    math.setVector(velocity, id, math.add(math.getVector(velocity, id), math.clampLength(error, ACCELERATION * dt)));
    math.setQuaternion(rotation, id, math.fromAngles(yaw));
  }
}

/** A foe that touches the hero bumps it, unless the hero is twirling. */
export function bumping(ids: Ids, columns: Columns, _dt: number, world: World): void {
  const [hero] = world.having('hero');
  for (const id of ids) {
    if (columns.foe.stunned[id] > 0 || columns.foe.hits[id] <= 0) continue;
    const way = math.normalize(offset(columns, id, hero));
    if (isTwirling(columns, hero) && touches(columns, id, hero, 0.8)) {
      hit(columns, id, { hits: 2, push: math.scale(way, -200), stun: 0.7 }, world);
    } else if (touches(columns, id, hero, 0.2)) {
      columns.foe.stunned[id] = 0.8;
      play(columns, id, 'attack');
      bump(columns, hero, way, world);
    }
  }
}

export function blowing(ids: Ids, columns: Columns, dt: number, world: World): void {
  const { foe, position } = columns;
  const [hero] = world.having('hero');
  for (const id of ids) {
    foe.reload[id] = math.countDown(foe.reload[id], dt);
    if (foe.bubbles[id] === 0 || foe.reload[id] > 0) continue;
    foe.reload[id] = BUBBLE.period;
    const point = { ...math.getVector(position, id), y: HEIGHT };
    for (let i = 0; i < foe.bubbles[id]; i++) {
      const way = math.direction(math.yawOf(offset(columns, id, hero)) + (360 * i) / foe.bubbles[id]);
      const velocity = math.toTriple(math.scale(way, BUBBLE.speed));
      world.spawn({ prefab: 'soap', position: math.toTriple(point), velocity });
    }
    play(columns, id, 'attack');
    world.emit({ type: 'blown', point });
  }
}

interface Blow {
  hits: number;
  /** In newton seconds. */
  push: Vector;
  /** Seconds for which it stops. */
  stun?: number;
}

/** A foe that has taken all its hits turns into a snowman. */
export function hit(columns: Columns, id: number, { hits, push, stun = 0 }: Blow, world: World): void {
  const { foe, position, size } = columns;
  // What is destroyed stays until the tick ends, and may be hit again meanwhile.
  if (foe.hits[id] <= 0) return;
  foe.hits[id] -= hits;
  if (foe.hits[id] > 0) {
    foe.stunned[id] = Math.max(foe.stunned[id], stun);
    world.impulse(id, push);
    play(columns, id, 'hit');
    return;
  }
  const [point, width] = [math.getVector(position, id), size.x[id]];
  world.spawn({ prefab: 'snowman', position: math.toTriple(point), size: [width, width, width] });
  if (foe.drops[id]) world.spawn({ prefab: foe.drops[id], position: [point.x, HEIGHT, point.z] });
  world.emit({ type: 'snowedIn', point, size: width });
  world.destroy(id);
}
