import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { HeadlessEngine } from '../../bench/simulation/headless-engine';
import { Poses } from '../../src/camera/poses';
import { finish } from '../../src/math/task';
import { vector, type Vector } from '../../src/math/vector';
import { NO_DEBUG_VIEWS, type Frame } from '../../src/render/frame';
import { PRESETS } from '../../src/render/presets';
import { loadShading } from '../../src/render/shading';
import { Stage } from '../../src/render/stage';
import { TICK_SECONDS } from '../../src/sim/game';
import { STOCK_VIEWS } from '../../src/views';
import type { Trial } from './trial';

/** A trial that is drawn as the page would draw it, with nothing culled. */
export class Picture {
  readonly engine = new HeadlessEngine();
  readonly poses: Poses;
  stage!: Stage;

  private constructor(readonly trial: Trial) {
    this.poses = new Poses(trial.world);
  }

  static async of(trial: Trial, preset = PRESETS.basic, views = STOCK_VIEWS): Promise<Picture> {
    const picture = new Picture(trial);
    const { world } = trial;
    const parts = { engine: picture.engine, look: world.environment, world, views };
    picture.stage = new Stage({
      ...parts,
      shading: await loadShading(preset),
      preset: { ...preset, textureSize: 16, lowCost: false },
    });
    finish(await picture.stage.load());
    return picture;
  }

  play(ticks: number, step = {}): this {
    const { trial, poses, stage } = this;
    for (let i = 0; i < ticks; i++) {
      poses.remember();
      trial.play({ ticks: 1, ...step });
      stage.tick(trial.world, TICK_SECONDS);
    }
    return this;
  }

  draw(rest: Partial<Frame> = {}): this {
    const { world } = this.trial;
    const viewpoint = { position: vector(0, 3, -9), yaw: 0, pitch: 0 };
    const [lens, debug] = [
      { ...world.environment.camera, aspect: 1 },
      { ...NO_DEBUG_VIEWS, culling: false },
    ];
    this.engine.beginFrame();
    this.stage.draw({ world, poses: this.poses, viewpoint, cullFrom: viewpoint, lens, brightness: 1, debug, ...rest });
    return this;
  }

  /** The visible meshes whose names match. */
  meshes(name: RegExp): Mesh[] {
    return (this.stage.scene.meshes as Mesh[]).filter((mesh) => mesh.isVisible && name.test(mesh.name));
  }

  /** The corners of every triangle that those draw, in the world, with the share of the sun that each has baked in. */
  corners(name: RegExp): (Vector & { sunlit?: number })[] {
    return this.meshes(name).flatMap((mesh) => {
      const positions = mesh.getVerticesData('position')!;
      const sunlit = mesh.hasThinInstances ? undefined : mesh.getVerticesData('sunlit');
      const indices = [...mesh.getIndices()!].slice(0, mesh.subMeshes[0].indexCount);
      const stored = mesh._thinInstanceDataStorage.matrixData;
      const matrices = stored
        ? Array.from({ length: mesh.thinInstanceCount }, (_, i) => Matrix.FromArray(stored, 16 * i))
        : [Matrix.Identity()];
      return matrices.flatMap((matrix) =>
        indices.map((i) => {
          const { x, y, z } = Vector3.TransformCoordinates(Vector3.FromArray(positions, 3 * i), matrix);
          return { x, y, z, sunlit: sunlit?.[i] };
        }),
      );
    });
  }

  /** The least and the greatest of those corners along an axis. */
  span(name: RegExp, axis: 'x' | 'y' | 'z'): [number, number] {
    const along = this.corners(name).map((corner) => corner[axis]);
    return [along.reduce((a, b) => Math.min(a, b), Infinity), along.reduce((a, b) => Math.max(a, b), -Infinity)];
  }
}

/** Matches a list of numbers to within half of that many decimal places. */
export function nearEach(numbers: readonly number[], digits = 2): unknown[] {
  return numbers.map((each) => expect.closeTo(each, digits));
}
