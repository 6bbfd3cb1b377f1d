// `offcut/views`: what a game's views are written with. Only the page uses it.
import type { Scene } from '@babylonjs/core/scene';
import type { View as EngineView } from '../app/view';
import type { ComponentName } from '../ecs/registry';
import type { Frame } from '../render/frame';
import type { Layer } from '../render/layer';
import type { ResultRow } from '../ui/hud/state';
import type { World } from '../world/world';

// The stock features' types come with this.
import type {} from '../mechanics';

export { banner, gauge, readout, textLine } from '../app/hud/items';
export { Clip } from '../audio/synth/clip';
export { constant, glide, modulate, note, sustain, swell } from '../audio/synth/curves';
export { firstPersonCamera, orbitCamera } from '../camera/cameras';
export { followCamera, sideCamera, topDownCamera } from '../camera/follow';
export { fromAngles } from '../math/quaternion';
export { cuboid, part } from '../render/geometry/part';
export { BALL, CONE, CYLINDER, lathe } from '../render/models/forms';

export type { HudItem } from '../app/hud/view';
export type { Synthesis } from '../audio/synth/clip';
export type { Curve } from '../audio/synth/curves';
export type { FollowOptions } from '../camera/follow';
export type { Camera, CameraMaker } from '../camera/view';
export type { Burst, ParticleEffect } from '../render/effects/descriptions';
export type { Paint, Part } from '../render/geometry/part';
export type { ImageMaterial } from '../render/materials/images';
export type { EntityMesh, MeshContext, MeshFrame, MeshMaker } from '../render/meshes/view';
export type { ShapeParams } from '../render/models/forms';

/** What a layer does once it is made. */
export interface LayerHooks extends Pick<Layer, 'tick' | 'rewind' | 'forget' | 'casters'> {
  /** Called before each picture, those in mirrors and on monitors included. */
  draw?(frame: Pick<Frame, 'world' | 'poses' | 'viewpoint'>): void;
}

/** Whatever a view adds to Babylon's scene. It is made again with each new scene. */
export interface SceneLayer {
  /** Makes it only for levels that have one of these. */
  readonly with?: readonly ComponentName[];
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- One that only adds to the scene has no hooks.
  make(context: { scene: Scene; world: World }): LayerHooks | void | Promise<LayerHooks | void>;
}

type SharedParts =
  | 'hud'
  | 'sounds'
  | 'cues'
  | 'captions'
  | 'music'
  | 'ambiences'
  | 'materials'
  | 'shapes'
  | 'effects'
  | 'particles'
  | 'camera'
  | 'cameras'
  | 'controls'
  | 'meshes'
  | 'pictures'
  | 'ending';

/** How a game looks and sounds. Every part is optional, and a name that a stock view has too replaces that one's. */
export interface View extends Pick<EngineView, SharedParts> {
  /** Rows for the won screen's table. */
  results?(game: { world: World }): readonly ResultRow[];
  readonly layers?: readonly SceneLayer[];
}

/** Checks a view at compile time. */
export function defineView(view: View): View {
  return view;
}
