import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import type { Scene } from '@babylonjs/core/scene';
import type { ComponentName, Environment } from '../ecs/registry';
import type { Task } from '../math/task';
import type { World } from '../world/world';
import type { Mask } from './effects/transparent-shader';
import type { Frame } from './frame';
import type { Daylight, Shaders } from './materials/glsl';
import type { Surfaces } from './materials/surfaces';
import type { RenderOffscreen } from './offscreen';
import type { RenderPass } from './pass';
import type { Preset } from './presets';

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
  world: World;
}

export interface LayerDefinition {
  /**
   * It is made only for a level that places or can spawn one of these, or once one appears. Without it, it is made for
   * every level.
   */
  readonly with?: readonly ComponentName[];
  /** Layers run in rising order, and then in the order of their views. The default is 0. */
  readonly order?: number;
  /** Import heavy code here, so that other levels never fetch it. */
  make(context: LayerContext): Layer | Promise<Layer>;
}

/** Draws one kind of thing. It reads the world and never writes it. */
export interface Layer {
  /** The slow part of setting up, which is run to its end before the first frame. */
  readonly building?: Task<void>;
  /** The masks that it gives to transparent polygons. */
  readonly masks?: readonly Mask[];
  /** Whether it draws this entity itself, so that the entity's shape must not be drawn as well. */
  claims?(world: World, id: number): boolean;
  /** For one that is built from the entities as they stand: whether they have changed so that it must be built again. */
  isStale?(world: World): boolean;
  /** Called after every tick, drawn or not. */
  tick?(world: World, dt: number): void;
  /**
   * Called in place of `tick` when the world has gone back by `seconds`. Serial numbers from `world.entities.nextSerial`
   * on will be given out again. A layer without this is told to forget instead.
   */
  rewind?(world: World, seconds: number): void;
  /** Drops whatever is left from before a restart. */
  forget?(): void;
  /** Called before each frame's main pass, which it is given, to render any others. */
  renderOffscreen?(frame: Frame, pass: RenderPass, render: RenderOffscreen): void;
  /** Shows what one pass sees. A warm-up should show each of its materials once, to compile their shaders. */
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- Most layers have nothing to count.
  draw?(frame: Frame, pass: RenderPass, isWarmUp: boolean): Culled | void;
  /** The meshes of its own that cast shadows, as the latest `draw` left them. */
  readonly casters?: readonly AbstractMesh[];
}
