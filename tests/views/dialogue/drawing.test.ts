import { Poses } from '../../../src/camera/poses';
import { vector } from '../../../src/math/vector';
import { Appearances } from '../../../src/render/appearances';
import type { Frame } from '../../../src/render/frame';
import { MeshData, tessellate } from '../../../src/render/geometry/mesh-data';
import type { RenderPass } from '../../../src/render/pass';
import { PRESETS } from '../../../src/render/presets';
import { TICK_SECONDS } from '../../../src/sim/game';
import { STOCK_VIEWS } from '../../../src/views';
import { attend, IDLE } from '../../../src/views/dialogue/attention';
import { faceOf } from '../../../src/views/dialogue/puppets';
import { makeSpeakerLayer } from '../../../src/views/dialogue/speaker-layer';
import type { Placement } from '../../../src/world/prefab';
import { start } from '../../support/start';
import { FLOOR } from '../../support/trial';

const layer = makeSpeakerLayer({ preset: PRESETS.basic });
const WALKER: Placement = { prefab: 'walker', name: 'player', position: [0, 0.9, 0] };

test.each([
  ['caretaker', [0.8, 1.8, 0.8]],
  ['mower', [1.1, 0.9, 1.2]],
  ['pump', [1.4, 3.4, 1.6]],
  ['sparring', [1, 1.9, 1]],
  ['ladder', [0.8, 4, 0.2]],
  ['fuse', [0.28, 0.5, 0.28]],
] as const)('the %s stands on the bottom of its box and reaches the top', (shape, size) => {
  const trial = start([{ prefab: 'block', name: 'it', position: [0, 0, 0], size, renderable: { shape } }]);
  const [data, [id]] = [new MeshData(), trial.all('it')];
  for (const part of new Appearances(STOCK_VIEWS).partsOf(trial.world, id))
    for (const sheet of tessellate(part, PRESETS.basic.detail, () => undefined)) data.add(part, sheet);
  const along = (axis: number): number[] =>
    data.positions.filter((_, i) => i % 3 === axis).map((at) => at / size[axis]);
  expect(layer.claims(trial.world, id)).toBe(false);
  expect(Math.min(...along(1))).toBeCloseTo(-0.5, 1);
  expect(Math.max(...along(1))).toBeCloseTo(0.5, 1);
  // Hands and handles may stand a little proud.
  expect(Math.max(...[...along(0), ...along(2)].map(Math.abs))).toBeLessThan(0.68);
});

test('a speaker of any other shape is left to be drawn as it is, and is all face', () => {
  const trial = start([
    { prefab: 'npc', position: [0, 0, 0] },
    { prefab: 'npc', position: [3, 0, 0], renderable: { shape: 'drum' } },
  ]);
  const [caretaker, drum] = trial.all('npc');
  expect([layer.claims(trial.world, caretaker), layer.claims(trial.world, drum)]).toEqual([true, false]);
  expect(faceOf(trial.world, caretaker).centre.y).toBeGreaterThan(0.5);
  expect(faceOf(trial.world, drum).centre).toEqual(vector());
});

test('a speaker looks toward the player, and its mouth moves only while its line types', () => {
  const lines = ['A line that takes about a second to type out'];
  const trial = start([FLOOR, WALKER, { prefab: 'npc', position: [-1, 0.9, -2], dialogue: { lines } }]);
  let attention = IDLE;
  const seen: (typeof IDLE)[] = [];
  trial.idle(100, () => seen.push((attention = attend(attention, trial.world, trial.all('npc')[0], 0, TICK_SECONDS))));
  const typing = seen.slice(10, 55).map(({ mouth }) => mouth);
  expect(seen[10].yaw).toBeGreaterThan(10);
  expect(Math.max(...typing) - Math.min(...typing)).toBeGreaterThan(0.4);
  expect(attention.mouth).toBeLessThan(0.01);
});

test('with no GPU a distant talker is one prop', () => {
  const { world } = start([{ prefab: 'npc', position: [0, 0, 0] }]);
  const propsFrom = (z: number, preset = PRESETS.basic): number => {
    const draw = jest.fn();
    const pass = {
      sees: () => true,
      lightAt: () => ({ open: 1 }),
      props: { draw },
      appearances: new Appearances(STOCK_VIEWS),
    } as unknown as RenderPass;
    const frame = { world, poses: new Poses(world), viewpoint: { position: vector(0, 0, z) }, isOffscreen: true };
    makeSpeakerLayer({ preset }).draw(frame as Frame, pass, false);
    return draw.mock.calls.length;
  };
  expect(propsFrom(20)).toBe(1);
  expect(propsFrom(10)).toBeGreaterThan(5);
  expect(propsFrom(20, PRESETS.high)).toBe(propsFrom(10));
});
