import { driverOf } from '../../components/core/player';
import { boxOf, type Placed } from '../../components/core/solid';
import { getScaled, getTriple, getVector, setVector } from '../../ecs/field';
import type { Columns, Ids } from '../../ecs/registry';
import { countDown } from '../../math/scalar';
import { halfBounds } from '../../math/solid';
import { sortList } from '../../math/sort';
import { depthIn, sweep } from '../../math/sweep';
import { addScaled, subtract, ZERO } from '../../math/vector';
import type { World } from '../../world/world';
import { crowdOf } from './crowd';

type Needs = Columns<Placed | 'stray' | 'velocity' | 'character' | 'spawner' | 'tally' | 'player'>;
type Context = Pick<World, 'having' | 'has' | 'survivor' | 'emit' | 'targetOf' | 'outcome'> & {
  solids: Pick<World['solids'], 'box'>;
};

/** Catches each stray that a player touched anywhere along this tick's move. It reads the grid that `wandering` built. */
export function catching(ids: Ids, columns: Needs, dt: number, world: Context): void {
  const { stray, character, velocity } = columns;
  if (ids.length === 0 || world.outcome !== 'playing') return;
  for (const player of world.having('player')) {
    if (columns.player.parked[player]) continue;
    const body = world.solids.box(player);
    const box = { centre: body.centre, half: halfBounds(body) };
    const moved = world.has(player, 'character') ? getVector(character.moved, player) : getScaled(velocity, player, dt);
    const { x, z } = addScaled(box.centre, moved, -0.5);
    const reachX = box.half.x + Math.abs(moved.x) / 2;
    const reachZ = box.half.z + Math.abs(moved.z) / 2;
    const touched: number[] = [];
    crowdOf(world).steps.grid.within(x - reachX, x + reachX, z - reachZ, z + reachZ, (i) => {
      if (stray.caught[ids[i]]) return;
      const solid = boxOf(columns, ids[i]);
      // A stray that `wandering` marked has had its step undone.
      const step = crowdOf(world).isMarked(i) ? ZERO : getScaled(velocity, ids[i], dt);
      const back = subtract(step, moved);
      if (depthIn(box, solid) >= 0 || sweep(box, back, solid)) touched.push(i);
    });
    for (const i of sortList(touched, (a, b) => a - b)) collect(ids[i], player, columns, world);
  }
}

function collect(
  id: number,
  player: number,
  { stray, spawner, tally, position, velocity, player: drivers }: Needs,
  world: Context,
): void {
  stray.caught[id] = 1;
  stray.speed[id] = stray.ahead[id] = 0;
  setVector(velocity, id, ZERO);
  const field = world.survivor(stray.field[id]);
  if (field !== undefined && stray.spawned[id]) spawner.caught[field]++;
  const keepsScore = world.has(player, 'tally');
  if (keepsScore) {
    tally.caught[player]++;
    tally.score[player] += ++tally.streak[player];
    tally.best[player] = Math.max(tally.best[player], tally.streak[player]);
    tally.left[player] = tally.window[player];
  }
  world.emit({
    type: 'collected',
    target: world.targetOf(id),
    point: getTriple(position, id),
    streak: keepsScore ? tally.streak[player] : 1,
    ...driverOf(drivers, player),
  });
}

/** Ends a streak when its time runs out. */
export function streaks(ids: Ids, { tally }: Columns<'tally'>, dt: number): void {
  for (const id of ids) {
    tally.left[id] = countDown(tally.left[id], dt);
    if (tally.left[id] === 0) tally.streak[id] = 0;
  }
}
