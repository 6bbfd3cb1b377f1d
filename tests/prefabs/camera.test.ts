import { getQuaternion } from '../../src/ecs/field';
import { rotate } from '../../src/math/quaternion';
import { vector } from '../../src/math/vector';
import { sightline } from '../../src/systems/cameras';
import type { Placement } from '../../src/world/prefab';
import { boxSkin, Meshes } from '../support/meshes';
import { start } from '../support/start';
import { PLAYER_PREFABS } from '../support/stock';
import { FLOOR } from '../support/trial';

const meshes = new Meshes();
const SCREEN = { position: [0, 2, 3], size: [6, 4, 0.05] } as const;

describe.each<[string, Placement, boolean]>([
  ['a pane', { prefab: 'pane', ...SCREEN }, true],
  ['glass', { prefab: 'glass', ...SCREEN }, true],
  ['a barrier', { prefab: 'barrier', ...SCREEN }, true],
  ['a door that is not drawn', { prefab: 'door', ...SCREEN, renderable: null, door: { when: 'never' } }, true],
  ['a grille', { prefab: 'block', ...SCREEN, collider: { grille: true } }, true],
  ['a block', { prefab: 'block', ...SCREEN }, false],
  ['a block that can be broken', { prefab: 'block', ...SCREEN, breakable: {} }, false],
  ['a mirror', { prefab: 'mirror', ...SCREEN }, false],
  ['a model', meshes.place(boxSkin(SCREEN.position, SCREEN.size), { prefab: 'model' }), false],
  ['an opaque barrier', { prefab: 'barrier', ...SCREEN, collider: { opaque: true } }, false],
])('behind %s', (_, screen, isSeen) => {
  const camera: Placement = { prefab: 'camera', position: [0, 2, 0], pitch: -5 };

  test.each(PLAYER_PREFABS)(`a %s is ${isSeen ? 'seen' : 'hidden'}`, (prefab) => {
    const trial = start([FLOOR, camera, screen, { prefab, position: [0, 1, 8] }], 1, meshes).idle(5);
    expect(trial.ticksOf('spotted')).toHaveLength(Number(isSeen));
  });

  test(`the cone ${isSeen ? 'goes on' : 'stops'}`, () => {
    const trial = start([{ ...camera, pitch: 0 }, screen], 1, meshes);
    const { world } = trial;
    const [id] = trial.all('camera');
    const gaze = rotate(getQuaternion(world.columns.rotation, id), vector(0, 0, 1));
    expect(sightline(id, gaze, 14, world.columns, world)).toBeCloseTo(isSeen ? 14 : 2.975, 5);
  });
});
