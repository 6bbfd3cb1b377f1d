import { boost, CUBE_ACTIONS, drive, magnet } from '../components/cube';
import type { Names } from '../ecs/registry';
import { yawOf } from '../math/heading';
import { turnTowardYaw } from '../math/scalar';
import { length, vector } from '../math/vector';
import { cubeRoute, type CubeSteps } from '../routes/cube';
import { defineMechanic } from '../rules/mechanic';
import { attitude } from '../systems/cube/attitude';
import { boost as boostSystem } from '../systems/cube/boost';
import { drive as driveSystem } from '../systems/cube/drive';
import { footing } from '../systems/cube/footing';
import { magnet as magnetSystem } from '../systems/cube/magnet';
import { pushCubes } from '../systems/cube/pushing';
import { resting, riding } from '../systems/cube/riding';
import { lowerFromSeams, raiseOverSeams } from '../systems/cube/seams';
import type { Located } from '../world/events';
import { World } from '../world/world';
import * as prefabs from '../prefabs/cube';

const COMPONENTS = { drive, boost, magnet };
type Added = typeof COMPONENTS;

declare module '../ecs/registry' {
  interface StockComponents extends Added {}
  interface StockPrefabs extends Names<'cube' | 'magnet-cube'> {}
  interface Shapes extends Names<'cube'> {}
  interface Actions extends Names<keyof typeof CUBE_ACTIONS> {}
  interface Steps extends CubeSteps {}
  interface Events {
    boost: Located;
    'boost-ready': Located;
    'magnet-fitted': Located;
    'magnet-on': Located;
    'magnet-off': Located;
  }
}

/** Its ghost turns to face the way it slides, by this many degrees a tick, once it has this many m/s. */
const TURN = 9;
const MOVING = 0.6;

function heading({ columns: { velocity } }: World, id: number, before: number): number {
  const sliding = vector(velocity.x[id], 0, velocity.z[id]);
  return length(sliding) > MOVING ? turnTowardYaw(before, yawOf(sliding), TURN) : before;
}

/** The offcut itself: a rigid body that slides, boosts and clings to metal. */
export const cube = defineMechanic({
  components: COMPONENTS,
  prefabs: { cube: prefabs.cube, 'magnet-cube': prefabs.magnetCube },
  actions: CUBE_ACTIONS,
  shapes: ['cube'],
  systems: [
    // It senses, and then writes its own velocity and spin. A boost breaks the magnet's hold, so it comes after.
    { name: 'footing', with: ['drive'], after: 'doors', run: footing },
    { name: 'resting', with: ['drive'], after: 'doors', run: resting },
    { name: 'magnet', with: ['magnet'], after: 'doors', run: magnetSystem },
    { name: 'boost', with: ['boost'], after: 'doors', run: boostSystem },
    { name: 'drive', with: ['drive'], after: 'doors', run: driveSystem },
    { name: 'attitude', with: ['drive'], after: 'doors', run: attitude },
    { name: 'riding', with: ['drive'], before: 'rigid bodies', run: riding },
    { name: 'raise over seams', with: ['drive'], before: 'rigid bodies', run: raiseOverSeams },
    { name: 'push cubes', with: ['drive'], before: 'rigid bodies', run: pushCubes },
    { name: 'lower from seams', with: ['drive'], after: 'rigid bodies', run: lowerFromSeams },
  ],
  route: cubeRoute,
  machines: { cube: { with: 'drive', heading } },
});
