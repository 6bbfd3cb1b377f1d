import type { Camera } from '@babylonjs/core/Cameras/camera';
import type { Material } from '@babylonjs/core/Materials/material';
import type { Texture } from '@babylonjs/core/Materials/Textures/texture';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import type { Scene } from '@babylonjs/core/scene';
import type { Bounds } from '../../math/bounds';
import type { Vector } from '../../math/vector';
import type { Daylight, Shaders } from '../materials/glsl';
import type { Surface } from '../materials/looks';
import type { Preset } from '../presets';
import type { Spot } from '../spots';

export interface MaterialParts {
  scene: Scene;
  preset: Preset;
  shaders: Shaders;
  daylight: Daylight;
  /** What the vertex-lit shader knows of the spotlights. */
  spots: number[];
  /** Differs with the daylight, which is written into the shaders. */
  variant: string;
  surface: Surface;
  cutout: number[] | undefined;
  /** The surface's, if it is a view's image. */
  image: Texture | undefined;
  /** The lettering. */
  atlas: Texture;
  /** The surface's own, painted on first use. The first is colour, and the rest are data. */
  textures(this: void, paint: () => Uint8Array[]): Texture[];
}

export interface LightingParts {
  camera: Camera;
  preset: Preset;
  daylight: Daylight;
  /** The space where play happens. */
  shadowed: Bounds;
  /** How many of the level's own spotlights can shine at once. */
  slots: number;
}

/** Babylon's lights and shadow maps. */
export interface SceneLights {
  /** `spots` has one for each slot, and then the player's. `dawn` is how far the day has broken. */
  update(spots: readonly Spot[], dawn: number, eye: Vector): void;
  /** What the sun's map draws, and what the spotlight's does. */
  setCasters(forSun: AbstractMesh[], forSpot: AbstractMesh[]): void;
}

/** How a preset lights and shades a scene. */
export interface Shading {
  /** Adds the lights and post-processing that its materials need, if they need any. */
  light?(parts: LightingParts): SceneLights;
  material(parts: MaterialParts): Material;
}
