import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import type { Environment } from '../ecs/registry';
import type { Task } from '../math/task';
import type { World } from '../world/world';
import type { TransparentBatch } from './effects/transparent-batch';
import type { Frame } from './frame';
import type { Daylight, Shaders } from './materials/glsl';
import type { Surfaces } from './materials/surfaces';
import type { Preset } from './presets';
import type { RenderPass } from './pass';
import type { RenderOffscreen } from './offscreen';

/** How many pieces of scenery and moving things the latest frame drew, and left out. */
export interface Culled {
  drawn: number;
  culled: number;
}

/** What a layer is built with. `world` is only the one that the level started as: each frame brings its own. */
export interface LayerContext {
  scene: Scene;
  preset: Preset;
  look: Environment;
  daylight: Daylight;
  shaders: Shaders;
  surfaces: Surfaces;
  /** Where anything blended goes, to be put in order with the rest. */
  transparent: TransparentBatch;
  world: World;
}

/** Draws one kind of thing that only some levels have. */
export interface Layer {
  /** The slow part of setting up, which is run to its end before the first frame. */
  readonly building?: Task<void>;
  /** Called after every tick, drawn or not. */
  tick?(world: World, dt: number): void;
  /** Drops whatever is left from before a restart. */
  forget?(): void;
  /** Called before each frame's main view, whose `pass` it gets, to renderOffscreen any others. */
  renderOffscreen?(frame: Frame, pass: RenderPass, render: RenderOffscreen): void;
  /** Shows what one view sees, and gives the meshes that cast shadows. A `isWarmUp` shows every material once. */
  draw(frame: Frame, pass: RenderPass, isWarmUp: boolean): Culled & { casters: readonly Mesh[] };
}
