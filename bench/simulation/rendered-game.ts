import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { Poses } from '../../src/camera/poses';
import { vector } from '../../src/math/vector';
import { NO_DEBUG_VIEWS, type Frame } from '../../src/render/frame';
import { MeshData, tessellate } from '../../src/render/geometry/mesh-data';
import { cuboid } from '../../src/render/geometry/part';
import type { LayerContext } from '../../src/render/layer';
import { PRESETS } from '../../src/render/presets';
import { pbrShading } from '../../src/render/shading/pbr';
import { Stage } from '../../src/render/stage';
import type { DrawingView } from '../../src/render/view';
import { TICK_SECONDS, type Game } from '../../src/sim/game';
import { STOCK_VIEWS } from '../../src/views';
import { strays } from '../../src/views/strays';
import { StrayLayer } from '../../src/views/strays/layer';
import { HeadlessEngine } from './headless-engine';

function box(): MeshData {
  const [data, part] = [new MeshData(), cuboid([0, 0, 0], [1, 0.5, 1], { material: 'paint' })];
  for (const sheet of tessellate(part, PRESETS.high.detail, () => undefined)) data.add(part, sheet);
  return data;
}

/** Stands in for the stray's model, which needs a browser to load. No JavaScript touches its vertices in a frame. */
function makeStrays(context: LayerContext): StrayLayer {
  return new StrayLayer(context, { full: [box(), box()], simple: [box(), box()] });
}

export const HEADLESS_VIEWS = STOCK_VIEWS.map((view): DrawingView =>
  view === strays ? { ...view, layers: [{ with: ['stray'], make: makeStrays }] } : view,
);

/** A game on the real stage at `high`, seen from just outside a corner of its field, so that all of that is in view. */
export class RenderedGame {
  readonly engine = new HeadlessEngine();
  readonly frame: Frame;
  readonly stage: Stage;

  private constructor(
    readonly game: Game,
    side: number,
  ) {
    const { world } = game;
    const look = world.environment;
    const corner = -side / 2 - Math.max(8, side / 40);
    const viewpoint = { position: vector(corner, 8, corner), yaw: 45, pitch: -10 };
    const lens = { ...look.camera, aspect: 16 / 9, far: 2 * side };
    const poses = new Poses(world);
    this.frame = { world, poses, viewpoint, cullFrom: viewpoint, lens, brightness: 1, debug: NO_DEBUG_VIEWS };
    this.stage = new Stage({
      engine: this.engine,
      preset: PRESETS.high,
      shading: pbrShading,
      look,
      world,
      views: HEADLESS_VIEWS,
    });
  }

  static async of(game: Game, side: number): Promise<RenderedGame> {
    const rendered = new RenderedGame(game, side);
    const { stage, frame } = rendered;
    Array.from(await stage.load());
    await stage.warmUp(frame);
    return rendered;
  }

  tick(): void {
    const { game } = this;
    this.frame.poses.remember();
    game.step(game.idle());
    this.stage.tick(game.world, TICK_SECONDS);
  }

  draw(): void {
    this.engine.beginFrame();
    this.stage.draw(this.frame);
    this.engine.endFrame();
  }

  /** How many strays the latest frame handed to Babylon, as meshes and as points. */
  get drawn(): { meshes: number; dots: number } {
    const active = this.stage.scene.meshes.filter((mesh) => mesh.isVisible);
    const sum = (name: string, count: (mesh: Mesh) => number): number =>
      active.reduce((total, mesh) => total + (mesh.name === name ? count(mesh as Mesh) : 0), 0);
    return {
      meshes: sum('strays', (mesh) => mesh.thinInstanceCount),
      dots: sum('stray dots', (mesh) => mesh.subMeshes[0].verticesCount),
    };
  }

  dispose(): void {
    this.stage.dispose();
    this.engine.dispose();
    this.game.dispose();
  }
}
