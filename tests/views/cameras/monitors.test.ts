import { vector } from '../../../src/math/vector';
import { Appearances } from '../../../src/render/appearances';
import { MeshData, tessellate } from '../../../src/render/geometry/mesh-data';
import { PRESETS } from '../../../src/render/presets';
import { STOCK_VIEWS } from '../../../src/views';
import { nextInTurn, screensInView } from '../../../src/views/cameras/screens';
import { near } from '../../support/near';
import { startSession } from '../../support/session';

const CAMERA = { prefab: 'camera', name: 'eye', position: [0, 5, 0] };

test('feeds take turns, and one that has never been drawn goes first', () => {
  const drawn = new Map([['a', 0]]);
  const turns = [1, 2, 3, 4].map((turn) => {
    const name = nextInTurn(['a', 'b', 'c'], drawn);
    drawn.set(name, turn);
    return name;
  });
  expect(turns).toEqual(['b', 'c', 'a', 'b']);
  expect(nextInTurn([], drawn)).toBeUndefined();
});

test('a monitor is the named face of its block, and is in view only from the front', () => {
  const block = { prefab: 'block', position: [0, 1, 0], size: [4, 2, 1], yaw: 90, faces: { front: { camera: 'eye' } } };
  const { game, poses } = startSession([CAMERA, block]);
  const from = (x, sees = true) =>
    screensInView({ world: game.world, poses, viewpoint: { position: vector(x, 1, 0) } }, { sees: () => sees });
  expect(from(5)).toEqual([
    { camera: 'eye', centre: near([0.5, 1, 0], 1), across: near([0, 0, -2]), upward: near([0, 1, 0]) },
  ]);
  expect([from(-5), from(5, false), from(500)]).toEqual([[], [], []]);
});

test('each face can have its own material, tiled or stretched', () => {
  const faces = { top: { material: 'magnetic' }, left: { material: 'hazard', fit: 'stretch' } };
  const { world } = startSession([
    { prefab: 'block', position: [0, 0, 0], size: [4, 2, 6], renderable: { round: 0 }, faces },
  ]).game;
  const parts = new Appearances(STOCK_VIEWS).partsOf(world, world.having('faces')[0]);
  const tilesOf = (material) => {
    const [part, data] = [parts.find((each) => each.material === material), new MeshData()];
    for (const sheet of tessellate(part, PRESETS.basic.detail, () => undefined)) data.add(part, sheet);
    const span = (axis) =>
      Math.max(...data.uvs.filter((_, i) => i % 2 === axis)) - Math.min(...data.uvs.filter((_, i) => i % 2 === axis));
    return { normal: data.normals.slice(0, 3).map((along) => along + 0), tiles: [span(0), span(1)] };
  };
  expect(parts.filter(({ material }) => material === 'concrete')).toHaveLength(4);
  expect(tilesOf('magnetic')).toEqual({ normal: [0, 1, 0], tiles: [4, 6] });
  expect(tilesOf('hazard')).toEqual({ normal: [1, 0, 0], tiles: [1, 1] });
});
