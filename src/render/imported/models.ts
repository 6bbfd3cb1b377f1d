import { Matrix } from '@babylonjs/core/Maths/math.vector';
import { imagesOf } from '../../formats/models/material';
import type { ParsedModel } from '../../formats/models/model';
import { during, finish, type Task } from '../../math/task';
import { addScaled, mix, ZERO, type Vector } from '../../math/vector';
import { modelOf } from '../../sim/models/shape';
import type { World } from '../../world/world';
import type { Frame } from '../frame';
import type { Culled, Layer, LayerContext } from '../layer';
import { machineDrawer } from '../machines';
import type { RenderPass } from '../pass';
import { matrixOf, type Lighting, type Prop } from '../props/props';
import { OUTDOORS } from '../scenery/zones';
import { AnimatedModel } from './animated-model';
import { entityPose } from './entity-pose';
import { gouraudMaterial } from './gouraud-material';
import { ModelMaterials } from './materials';
import { batchesOf, meshOf } from './meshes';
import { stillPieces } from './pieces';
import { Placings } from './placing';
import { poseAt } from './pose';
import { ModelTextures } from './textures';

/** A model out of view by this many times its radius, and a little more, may still throw a shadow into it. */
const SHADOW_REACH = { radii: 3, metres: 3 };
/** A still model with more radius than this, in metres, is too big for one shadow to darken all of it. */
const LANDMARK = 4;

/** One file, less the nodes in `hide`, as it is drawn still or with an `animation`. */
interface Look {
  model: ParsedModel;
  hide: readonly string[];
  isAnimated: boolean;
}

function lookOf(world: World, id: number): Look | undefined {
  const model = modelOf(world, id);
  return model && { model, hide: world.columns.model.hide[id], isAnimated: world.has(id, 'animation') };
}

function keyOf({ model, hide, isAnimated }: Look): string {
  return `${isAnimated ? 'animated' : 'still'} model ${model.file}${hide.length > 0 ? JSON.stringify(hide) : ''}`;
}

/** What a level shows from the start, and what its prefabs would. */
function looksIn(world: World): Look[] {
  const spawnable = [...world.prefabs.values()].flatMap(({ model: fields, animation }) => {
    const { file, hide = [] } = fields ?? {};
    const model = file ? (world.modelNamed(file) as ParsedModel | undefined) : undefined;
    return model ? { model, hide, isAnimated: Boolean(animation) } : [];
  });
  return [...world.having('model').flatMap((id) => lookOf(world, id) ?? []), ...spawnable];
}

/** Draws every entity that has a `model`. All the still placements of one file are instances of the same meshes. */
class ImportedModels implements Layer {
  readonly building = this.buildAll();
  private readonly built = new Map<string, { model: ParsedModel; drawn: Prop | AnimatedModel }>();
  private readonly placings = new Placings();

  constructor(
    private readonly context: LayerContext,
    private readonly materials: ModelMaterials,
  ) {}

  claims(world: World, id: number): boolean {
    return world.has(id, 'model');
  }

  tick(world: World): void {
    this.placings.tick(world);
  }

  rewind(world: World): void {
    this.placings.tick(world);
  }

  draw(frame: Frame, pass: RenderPass, isWarmUp: boolean): Culled {
    const { world, eyesOf } = frame;
    for (const { model, drawn } of this.built.values()) {
      if (drawn instanceof AnimatedModel) drawn.begin();
      if (!isWarmUp) continue;
      const prop = drawn instanceof AnimatedModel ? drawn.posed(poseAt(model, { clip: undefined, time: 0 })) : drawn;
      pass.props.draw(prop, Matrix.Scaling(1e-9, 1e-9, 1e-9), pass.lightAt(ZERO, 1));
    }
    const ids = world.having('model');
    let drawn = 0;
    for (const id of ids) {
      const look = id === eyesOf || pass.appearances.isHidden(world, id) ? undefined : lookOf(world, id);
      if (look && this.drawEntity(frame, pass, id, look)) drawn++;
    }
    return { drawn, culled: ids.length - drawn };
  }

  /** Gives whether it is in sight. */
  private drawEntity(frame: Frame, pass: RenderPass, id: number, look: Look): boolean {
    const { world } = frame;
    const { position, rotation, stretch, centre, radius } = this.placings.of(frame, id, look.model);
    const reach = radius * SHADOW_REACH.radii + SHADOW_REACH.metres;
    if (!(pass.sees(centre, reach) || (radius > LANDMARK && pass.sight?.seesBall(OUTDOORS, centre, reach))))
      return false;
    const drawn = this.built.get(keyOf(look))?.drawn ?? finish(this.build(look));
    const prop = drawn instanceof AnimatedModel ? drawn.posed(entityPose(frame, id, look.model)) : drawn;
    const scaling = world.has(id, 'fade') ? mix(ZERO, stretch, Math.sqrt(world.columns.fade.opacity[id])) : stretch;
    const lighting = world.has(id, 'velocity') ? pass.lightAt(centre, radius) : this.stillLight(pass, centre, radius);
    const matrix = matrixOf(position, rotation, scaling);
    if (world.has(id, 'player')) machineDrawer(frame, pass, id)(prop, matrix, lighting);
    else pass.props.draw(prop, matrix, lighting);
    return true;
  }

  /** What is still is among the baked shadows, so the sun is looked for from clear of its own. */
  private stillLight(pass: RenderPass, centre: Vector, radius: number): Lighting {
    const around = pass.lightAround(centre);
    if (radius > LANDMARK) return around;
    const { sunlit } = pass.lightAt(addScaled(centre, this.context.daylight.towardSun, radius), 0);
    return { ...pass.lightAt(centre, radius), sunlit: sunlit * around.sunlit };
  }

  private *buildAll(): Task<void> {
    const looks = [...new Map(looksIn(this.context.world).map((look) => [keyOf(look), look])).values()];
    for (const [i, look] of looks.entries()) yield* during(i / looks.length, (i + 1) / looks.length, this.build(look));
  }

  private *build(look: Look): Task<Prop | AnimatedModel> {
    const [{ scene }, { model, hide }, key] = [this.context, look, keyOf(look)];
    const drawn = look.isAnimated
      ? yield* AnimatedModel.building(scene, key, model, hide, this.materials)
      : {
          key,
          parts: () => [],
          meshes: (yield* batchesOf(stillPieces(model, hide), this.materials)).map((batch) => meshOf(scene, batch)),
        };
    this.built.set(key, { model, drawn });
    return drawn;
  }
}

export async function makeImportedModels(context: LayerContext): Promise<Layer> {
  const textures = new ModelTextures(context);
  await textures.load((context.world.models as readonly ParsedModel[]).flatMap(({ materials }) => imagesOf(materials)));
  const make = context.preset.shading === 'gouraud' ? gouraudMaterial : (await import('./pbr-material')).pbrMaterial;
  return new ImportedModels(context, new ModelMaterials(textures, (source) => make(context, source, textures)));
}
