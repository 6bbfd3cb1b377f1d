import { Matrix } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import { refuseModel, type ParsedModel } from '../../formats/models/model';
import { rotate } from '../../math/quaternion';
import { add, addScaled, distance, mix, ZERO, type Vector } from '../../math/vector';
import type { ModelSource } from '../../sim/models/shape';
import type { Frame } from '../frame';
import { toMesh } from '../geometry/to-mesh';
import type { Culled, Layer, LayerContext } from '../layer';
import type { RenderPass } from '../pass';
import { matrixOf, type Lighting, type Prop } from '../props/props';
import { OUTDOORS } from '../scenery/zones';
import { pause } from '../slices';
import { materialOf } from './materials';
import { MergedPieces, type ImportedPiece } from './piece';
import { inScratchScene } from './scratch-scene';

/** A model out of view by this many times its radius, and a little more, may still throw a shadow into it. */
const SHADOW_REACH = { radii: 3, metres: 3 };
/** A still model with more radius than this, in metres, is too big for one shadow to darken all of it. */
const LANDMARK = 4;

async function piecesOf(scene: Scene, model: ParsedModel): Promise<AsyncIterable<ImportedPiece>> {
  const { file, contents } = model;
  if ('obj' in contents)
    return (await import(/* webpackChunkName: "obj-pieces" */ './obj-pieces')).objPieces(scene, model, contents.obj);
  return (await import(/* webpackChunkName: "gltf-pieces" */ './gltf-pieces')).gltfPieces(scene, model, {
    file,
    ...contents,
  });
}

async function meshesOf(context: LayerContext, model: ParsedModel): Promise<Mesh[]> {
  const merged = new MergedPieces();
  await inScratchScene(context.scene.getEngine(), async (scratch) => {
    for await (const piece of await piecesOf(scratch, model)) {
      merged.add(piece);
      await pause();
    }
  }).catch((error: unknown) => refuseModel(model.file, `cannot be drawn: ${(error as Error).message}`));
  const meshes: Mesh[] = [];
  for (const { key, data } of merged.meshes) {
    if (data.indices.length === 0) continue;
    const mesh = toMesh(model.file, context.scene, data, await materialOf(context, key));
    mesh.isVisible = false;
    meshes.push(mesh);
  }
  return meshes;
}

/** Draws every entity that has a `model`. All the placements of one file are instances of the same meshes. */
class ImportedModels implements Layer {
  constructor(
    private readonly props: ReadonlyMap<object, Prop>,
    private readonly towardSun: Vector,
  ) {}

  draw({ world, poses, eyesOf }: Frame, pass: RenderPass, isWarmUp: boolean): Culled {
    if (isWarmUp)
      for (const prop of this.props.values())
        pass.props.draw(prop, Matrix.Scaling(1e-9, 1e-9, 1e-9), pass.lightAt(ZERO, 1));
    const ids = world.having('model');
    const { fade } = world.columns;
    let drawn = 0;
    for (const id of ids) {
      const geometry = world.geometryOf(id);
      if (!geometry || id === eyesOf || pass.appearances.isHidden(world, id)) continue;
      const { model, stretch } = geometry.source as ModelSource;
      const { low, high } = geometry.bounds;
      const [position, rotation] = [poses.position(id), poses.rotation(id)];
      const [centre, radius] = [add(position, rotate(rotation, mix(low, high, 0.5))), distance(low, high) / 2];
      const prop = this.props.get(model);
      const reach = radius * SHADOW_REACH.radii + SHADOW_REACH.metres;
      if (!prop || !(pass.sees(centre, reach) || (radius > LANDMARK && pass.sight?.seesBall(OUTDOORS, centre, reach))))
        continue;
      const scaling = world.has(id, 'fade') ? mix(ZERO, stretch, Math.sqrt(fade.opacity[id])) : stretch;
      const lighting = world.has(id, 'velocity') ? pass.lightAt(centre, radius) : this.stillLight(pass, centre, radius);
      pass.props.draw(prop, matrixOf(position, rotation, scaling), lighting);
      drawn++;
    }

    return { drawn, culled: ids.length - drawn };
  }

  /** What is still is among the baked shadows, so the sun is looked for from clear of its own. */
  private stillLight(pass: RenderPass, centre: Vector, radius: number): Lighting {
    const around = pass.lightAround(centre);
    if (radius > LANDMARK) return around;
    const { sunlit } = pass.lightAt(addScaled(centre, this.towardSun, radius), 0);
    return { ...pass.lightAt(centre, radius), sunlit: sunlit * around.sunlit };
  }
}

export async function makeImportedModels(context: LayerContext): Promise<Layer> {
  const props = new Map<object, Prop>();
  for (const model of context.world.models as readonly ParsedModel[]) {
    const meshes = await meshesOf(context, model);
    props.set(model, { key: `model ${model.file}`, parts: () => [], meshes });
  }
  return new ImportedModels(props, context.daylight.towardSun);
}
