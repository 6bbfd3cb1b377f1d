import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import type { Material } from '@babylonjs/core/Materials/material';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import type { Scene } from '@babylonjs/core/scene';
import { smoothstep } from '../../math/scalar';
import { vector } from '../../math/vector';
import type { Frame } from '../frame';
import type { Layer, LayerContext } from '../layer';
import { makeEnvironment } from '../materials/environment';
import type { RenderPass } from '../pass';
import type { Lighting } from '../props/props';
import { useToneMapping } from '../tone-mapping';
import { LevelLight } from './level-light';
import { materialsOf } from './resources';

/** A mesh with more radius than this, in metres, is too big for the light at one point to stand for all of it. */
const LARGE = 4;
const DOT_PIXELS = 32;
/** As `ParticleSystem` has it, which is too large to import for this. */
const BLENDMODE_ONEONE = 0;

/** Babylon's default blend adds a texture's colour whatever its alpha, so for that the colour fades too. */
function softDot(scene: Scene, isAdded: boolean): RawTexture {
  const pixels = new Uint8Array(4 * DOT_PIXELS ** 2).fill(255);
  for (let i = 0; i < DOT_PIXELS ** 2; i++) {
    const [x, y] = [i % DOT_PIXELS, Math.floor(i / DOT_PIXELS)].map((along) => (2 * along + 1) / DOT_PIXELS - 1);
    pixels.fill(255 * (1 - smoothstep(0.2, 1, Math.hypot(x, y))), 4 * i + (isAdded ? 0 : 3), 4 * i + 4);
  }
  return RawTexture.CreateRGBATexture(pixels, DOT_PIXELS, DOT_PIXELS, scene);
}

/** Makes what a view adds to the scene through Babylon alone show as the level does. It must draw after that view. */
export class PlainScene implements Layer {
  private readonly seen = new WeakSet();
  private pass!: RenderPass;

  constructor(private readonly context: LayerContext) {
    // Without post-processing, Babylon's materials map their own tones.
    useToneMapping(context.scene);
  }

  draw(_frame: Frame, pass: RenderPass): void {
    const { scene } = this.context;
    this.pass = pass;
    for (const mesh of scene.meshes) {
      // The engine's own meshes carry their light in their vertices.
      if (mesh.isVerticesDataPresent('baked')) continue;
      if (!this.seen.has(mesh) && !mesh.isAnInstance) mesh.receiveShadows = true;
      this.seen.add(mesh);
      for (const material of mesh.material ? materialsOf(mesh) : [scene.defaultMaterial]) this.light(material);
    }
    // With no texture a system never shows, and the scene is never ready.
    for (const system of scene.particleSystems)
      system.particleTexture ??= softDot(scene, system.blendMode === BLENDMODE_ONEONE);
  }

  private light(material: Material): void {
    if (this.seen.has(material)) return;
    this.seen.add(material);
    const { context } = this;
    const kind = material.getClassName();
    const isPbr = kind.startsWith('PBR');
    if ((!isPbr && kind !== 'StandardMaterial') || material.pluginManager?.getPlugin('BakedLight')) return;
    // One that takes no light is as its author wants it.
    if ('disableLighting' in material && material.disableLighting === true) return;
    if (isPbr) context.scene.environmentTexture ??= makeEnvironment(context.scene, context.daylight);
    new LevelLight(material, isPbr, context, (mesh) => this.lightOn(mesh));
  }

  private lightOn(mesh: AbstractMesh): Lighting {
    const { centerWorld: at, radiusWorld: radius } = mesh.getBoundingInfo().boundingSphere;
    const centre = vector(at.x, at.y, at.z);
    return radius > LARGE ? this.pass.lightAround(centre) : this.pass.lightAt(centre, radius);
  }
}
