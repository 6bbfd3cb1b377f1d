import boxIntersect from 'box-intersect';
import type { Havok } from '../../src/physics/havok';
import type { Game } from '../../src/sim/game';
import { MANY, swarmOf } from './field';
import { check, timeInterleaved, type Findings } from './measure';
import { Boxes } from './pairs';

/** Long enough for the strays to have met one another, and for the compiler to have settled. */
export const SETTLING_TICKS = 180;

/** Most ticks reuse an earlier grid, and a few take a keyframe. A mean over this many counts both kinds. */
const STRETCH = 60;

export function idle(game: Game): void {
  game.step(game.idle());
}

function overlaps({ world }: Game): number {
  const { position, stray } = world.columns;
  const boxes = world.having('stray').map((id) => {
    const [x, z, halfX, halfZ] = [position.x[id], position.z[id], stray.halfX[id], stray.halfZ[id]];
    return [x - halfX, z - halfZ, x + halfX, z + halfZ];
  });
  let count = 0;
  boxIntersect(boxes, () => void count++);
  return count;
}

export function tick(havok: Havok): Findings {
  const few = swarmOf(havok, MANY / 10);
  const began = performance.now();
  const many = swarmOf(havok, MANY);
  const loading = performance.now() - began;
  for (let done = 0; done < SETTLING_TICKS; done++) [few, many].forEach(idle);

  const boxes = new Boxes();
  const stretch = (): void => {
    for (let done = 0; done < STRETCH; done++) idle(many);
  };
  const [ours, small, theirs, stretched] = timeInterleaved(
    21,
    [
      { run: () => idle(many), repeats: 5 },
      { run: () => idle(few), repeats: 5 },
      { run: () => boxes.searchPeer() },
      { run: stretch },
    ],
    () => boxes.move(),
  );
  check(many.world.having('stray').length === MANY, 'the field is not full');
  check(overlaps(many) + overlaps(few) === 0, 'box-intersect found strays that overlap');
  const work = 'Tick with 100,000 strays';
  const findings: Findings = {
    results: [
      { work, against: 'box-intersect', ours, theirs, target: { faster: 25 } },
      {
        work: `The mean of ${STRETCH} ticks`,
        against: 'box-intersect',
        ours: stretched / STRETCH,
        theirs,
        target: { faster: 25 },
      },
      { work, against: 'tick with 10,000', ours, theirs: small, target: { within: 13 } },
    ],
    notes: [
      `box-intersect found no strays that overlap after ${many.world.tick} ticks.`,
      `Loading 100,000 strays took ${loading.toFixed(0)} ms.`,
    ],
  };
  for (const game of [few, many]) game.dispose();
  return findings;
}
