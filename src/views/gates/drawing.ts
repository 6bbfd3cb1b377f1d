import { getQuaternion, getVector } from '../../ecs/field';
import { rotate } from '../../math/quaternion';
import { addScaled, scale, vector, ZERO } from '../../math/vector';
import { linear } from '../../render/colors';
import type { ParticlePool } from '../../render/effects/particle-pool';
import { STILL, type ParticleRecipe } from '../../render/effects/recipes';
import type { DrawingView } from '../../render/view';
import type { World } from '../../world/world';
import { gateJustPassed } from './course';

const COUNT = 70;

const GLITTER: ParticleRecipe = {
  ...STILL,
  life: [0.5, 0.9],
  radius: [0.13, 0.06],
  launch: [0.75, 1.2],
  scatter: 3.5,
  drag: 1.4,
  colors: [linear('#ffd84a', 2.2), linear('#ffc53d', 1.8), linear('#7dffc0', 1.8)],
  cover: 0.5,
  streak: 0.012,
};

/** A ring of glitter round a player who has just passed a gate, thrown on ahead so that it is seen. */
function emitGlitter(pool: ParticlePool, world: World): void {
  const [gate, player] = [gateJustPassed(world), world.localPlayer];
  if (gate === undefined || player === undefined) return;
  const { position, rotation, velocity } = world.columns;
  const carried = world.has(player, 'velocity') ? scale(getVector(velocity, player), 1.6) : ZERO;
  for (let i = 0; i < COUNT; i++) {
    const angle = (2 * Math.PI * i) / COUNT;
    const out = rotate(getQuaternion(rotation, gate), vector(Math.cos(angle), Math.sin(angle), 0));
    pool.emit(GLITTER, addScaled(getVector(position, player), out, 3), 1, addScaled(carried, out, 7));
  }
}

export const drawing: DrawingView = {
  layers: [{ with: ['gate'], make: async (context) => new (await import('./layer')).GateLayer(context) }],
  tickParticles: emitGlitter,
};
