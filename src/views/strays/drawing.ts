import type { Engine } from '@babylonjs/core/Engines/engine';
import { direction } from '../../math/heading';
import { addScaled, fromTriple, UP, vector } from '../../math/vector';
import { linear } from '../../render/colors';
import type { ParticlePool } from '../../render/effects/particle-pool';
import { RECIPES, STILL, type ParticleRecipe } from '../../render/effects/recipes';
import type { Layer, LayerContext } from '../../render/layer';
import type { DrawingView } from '../../render/view';
import { isOwnEvent, type GameEvent } from '../../world/events';
import type { World } from '../../world/world';
import { StrayLayer } from './layer';
import { loadStrayModel, type StrayModel } from './model';

const CONFETTI: ParticleRecipe = {
  ...STILL,
  life: [0.6, 1],
  radius: [0.03, 0.045],
  launch: [0.6, 1.3],
  scatter: 5.5,
  gravity: 6,
  drag: 1.2,
  colors: [linear('#fff1b0', 3), linear('#ffd23c', 2), linear('#ff3d9a', 1.6)],
  cover: 0.8,
  streak: 0.006,
};

const SUDS: ParticleRecipe = {
  ...STILL,
  life: [0.6, 1.2],
  radius: [0.05, 0.17],
  launch: [0.3, 1],
  scatter: 2.6,
  gravity: -0.6,
  drag: 1.8,
  colors: [linear('#ffffff', 1.3), linear('#a9dcff', 1.1)],
  strength: 0.75,
  cover: 1,
};

/** Read once for each engine, and kept from one level to the next. */
const models = new WeakMap<Engine, StrayModel>();

async function makeLayer(context: LayerContext): Promise<Layer> {
  const engine = context.scene.getEngine() as Engine;
  const model = models.get(engine) ?? (await loadStrayModel());
  models.set(engine, model);
  return new StrayLayer(context, model);
}

/** Confetti is thrown on ahead of the player, who would otherwise fly past before it showed. A streak throws more. */
function celebrate(event: GameEvent<'collected'>, pool: ParticlePool, world: World, share: number): void {
  // A program's own pickups often have this type's name.
  if (isOwnEvent(event)) return;
  const [point, id] = [fromTriple(event.point), world.localPlayer];
  pool.emit(RECIPES.dust, addScaled(point, UP, -0.1), 6);
  if (id === undefined || event.echo) return;
  const { player, velocity } = world.columns;
  const way = addScaled(vector(velocity.x[id], 3.5, velocity.z[id]), direction(player.yaw[id]), 7);
  pool.emit(CONFETTI, point, 20 + Math.round((6 + 5 * Math.min(event.streak, 8)) * share), way);
  pool.emit(SUDS, point, Math.round(16 * share), way);
}

export const drawing: DrawingView = {
  layers: [
    { with: ['stray'], make: makeLayer },
    { with: ['shy'], make: async () => new (await import('./shy-layer')).ShyLayer() },
  ],
  particles: { collected: celebrate },
};
