import { finish } from '../../../src/math/task';
import { CableLayer } from '../../../src/views/cables/layer';
import type { Placement } from '../../../src/world/prefab';
import { DT } from '../../support/arrays';
import { start } from '../../support/start';
import { crate, FLOOR } from '../../support/trial';

/** Two plates for one goal, at x = -5 and 5. A crate presses the second. */
const LEVEL: Placement[] = [
  FLOOR,
  ...[-5, 5].map((x): Placement => ({ prefab: 'plate', position: [x, 0.05, 0], plate: { sets: 'a' } })),
  crate(10, [5, 0.5, 0]),
  { prefab: 'goal', position: [0, 1, 0], volume: { when: 'a' } },
];

function watch() {
  const trial = start(LEVEL);
  const layer = new CableLayer(trial.world);
  finish(layer.building);
  const lighting = { lamps: [0, 0, 0], open: 1, sunlit: 1 };
  const arrowsAfter = (ticks: number, calm = false) => {
    trial.idle(ticks, () => layer.tick(trial.world, DT));
    const arrows = [];
    const draw = ({ key }, { m }) => key === 'cable arrow' && arrows.push({ x: m[12], heading: Math.sign(m[8]) });
    const frame = { world: trial.world, poses: { sinceTick: 0 }, viewpoint: { position: { x: 0, y: 2, z: 0 } }, calm };
    layer.draw(frame as never, { prominence: () => 1, lightAt: () => lighting, props: { draw } } as never);
    return arrows;
  };
  return { trial, arrowsAfter };
}

test('only the pressed plate lights its cable, before and after a restart', () => {
  const { trial, arrowsAfter } = watch();
  const sides = () => new Set(arrowsAfter(30).map(({ x }) => Math.sign(x)));
  expect(sides()).toEqual(new Set([1]));
  trial.restart();
  expect(sides()).toEqual(new Set([1]));
});

test('the arrows point and travel toward what is driven', () => {
  const { arrowsAfter } = watch();
  const [before, after] = [arrowsAfter(30)[0], arrowsAfter(1)[0]];
  expect(before.heading).toBe(-1);
  expect(after.x).toBeLessThan(before.x);
});

test('with reduced motion they stand still', () => {
  const { arrowsAfter } = watch();
  const before = arrowsAfter(30, true);
  expect(before).not.toEqual([]);
  expect(arrowsAfter(7, true)).toEqual(before);
});
