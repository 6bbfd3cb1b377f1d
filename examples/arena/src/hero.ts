import { math, steeringOf } from 'offcut';
import type { Columns, Ids, Vector, World } from 'offcut';
import { play } from './clips';

export const TWIRL = { speed: 17, seconds: 0.3, period: 1.6 };
const THROW = { speed: 19, period: 0.21 };
const BUMP = { energy: 0.2, speed: 12, safe: 1.3 };

export function isTwirling({ hero }: Columns<'hero'>, id: number): boolean {
  return hero.dizzy[id] > TWIRL.period - TWIRL.seconds;
}

/** The camera's `aim` turns `player.yaw`, and a snowball goes that way. */
export function throwing(
  ids: Ids,
  columns: Columns<'hero' | 'player' | 'position' | 'animation'>,
  dt: number,
  world: Pick<World, 'held' | 'spawn' | 'emit'>,
): void {
  const { hero, player, position } = columns;
  for (const id of ids) {
    hero.reload[id] = math.countDown(hero.reload[id], dt);
    hero.fed[id] = math.countDown(hero.fed[id], dt);
    if (!world.held(id, 'fire') || hero.reload[id] > 0 || isTwirling(columns, id)) continue;
    hero.reload[id] = THROW.period;
    for (const spread of hero.fed[id] > 0 ? [-11, 0, 11] : [0]) {
      const velocity = math.toTriple(math.scale(math.direction(player.yaw[id] + spread), THROW.speed));
      world.spawn({ prefab: 'snowball', position: math.getTriple(position, id), velocity });
    }
    play(columns, id, 'throw');
    world.emit({ type: 'tossed', point: math.getVector(position, id) });
  }
}

/** A twirl slides the way that the hero is steered, or else the way that it faces. */
export function twirling(
  ids: Ids,
  columns: Columns<'hero' | 'player' | 'position' | 'velocity' | 'animation'>,
  dt: number,
  world: Pick<World, 'pressed' | 'emit'>,
): void {
  const { hero, player, position, velocity } = columns;
  for (const id of ids) {
    hero.dizzy[id] = math.countDown(hero.dizzy[id], dt);
    hero.safe[id] = math.countDown(hero.safe[id], dt);
    if (world.pressed(id, 'twirl') && hero.dizzy[id] === 0) {
      hero.dizzy[id] = TWIRL.period;
      hero.safe[id] = Math.max(hero.safe[id], TWIRL.seconds + 0.2);
      play(columns, id, 'twirl');
      world.emit({ type: 'twirled', point: math.getVector(position, id) });
    }
    if (!isTwirling(columns, id)) continue;
    const steering = steeringOf(player, id);
    const way = math.length(steering) > 0 ? math.normalize(steering) : math.direction(player.yaw[id]);
    math.setVector(velocity, id, { ...math.scale(way, TWIRL.speed), y: velocity.y[id] });
  }
}

/** Knocks the hero along `way`, unless it is safe. */
export function bump(
  columns: Columns<'hero' | 'position' | 'velocity' | 'animation'>,
  id: number,
  way: Vector,
  world: Pick<World, 'emit' | 'end' | 'outcome'>,
): void {
  const { hero, position, velocity } = columns;
  if (hero.safe[id] > 0 || world.outcome !== 'playing') return;
  hero.safe[id] = BUMP.safe;
  hero.energy[id] = math.countDown(hero.energy[id], BUMP.energy);
  hero.bumps[id]++;
  math.setVector(velocity, id, math.scale(way, BUMP.speed));
  play(columns, id, 'hit');
  world.emit({ type: 'bumped', point: math.getVector(position, id) });
  if (hero.energy[id] === 0) world.end({ type: 'lost', cause: 'Swept off your feet.' });
}

export function snacking(
  ids: Ids,
  { treat, volume, position, hero }: Columns<'treat' | 'volume' | 'position' | 'hero'>,
  _dt: number,
  world: Pick<World, 'having' | 'emit' | 'destroy'>,
): void {
  const [eater] = world.having('hero');
  for (const id of ids) {
    if (!volume.occupied[id]) continue;
    hero.energy[eater] = Math.min(1, hero.energy[eater] + treat.energy[id]);
    hero.fed[eater] += treat.fed[id];
    world.emit({ type: 'treated', point: math.getVector(position, id) });
    world.destroy(id);
  }
}
