import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { getQuaternion, getVector } from '../../ecs/field';
import { City } from '../../generators/city/city';
import { during, type Task } from '../../math/task';
import type { Frame } from '../../render/frame';
import type { Culled, Layer, LayerContext } from '../../render/layer';
import type { RenderPass } from '../../render/pass';
import { OUTDOORS } from '../../render/scenery/zones';
import { TICK_SECONDS } from '../../sim/game';
import type { World } from '../../world/world';
import { Buildings } from './buildings';
import { CITY_DETAIL, type CityView } from './detail';
import { CityGeometry } from './geometry';
import { makeGlints, makeSigns } from './lights';
import { makeCityMaterial } from './material';

/** Draws each generated city in three calls: its solid faces, its lettering and its points of light. */
export class CityLayer implements Layer {
  readonly building: Task<void> = this.build();
  private readonly cities: { buildings: Buildings; material: ShaderMaterial; glints: ShaderMaterial }[] = [];
  private count = 0;

  constructor(private readonly context: LayerContext) {}

  isStale(world: World): boolean {
    return world.having('city').length !== this.count;
  }

  draw({ world, poses, viewpoint, cullFrom, lens, isOffscreen, debug }: Frame, { sight }: RenderPass): Culled {
    // Babylon's wireframe needs every index of a mesh.
    const view: CityView | undefined =
      sight && !debug.wireframe
        ? {
            eye: sight.eye,
            sees: (centre, radius) => sight.seesBall(OUTDOORS, centre, radius),
            backFaces: debug.backFaces,
          }
        : undefined;
    const { preset, scene } = this.context;
    const [width, height] = [scene.getEngine().getRenderWidth(true), scene.getEngine().getRenderHeight(true)];
    const cullsFaces = preset.lowCost && view?.backFaces && !isOffscreen;
    const picture = cullsFaces ? { viewpoint: cullFrom, lens, width, height } : undefined;
    const { x, y, z } = viewpoint.position;
    const total = { drawn: 0, culled: 0 };
    for (const { buildings, material, glints } of this.cities) {
      material.backFaceCulling = debug.backFaces;
      material.setVector3('eye', new Vector3(x, y, z));
      glints.setFloat('time', (world.tick + poses.sinceTick + 1) * TICK_SECONDS);
      const { drawn, culled } = buildings.cull(view, picture);
      total.drawn += drawn;
      total.culled += culled;
    }
    return total;
  }

  private *build(): Task<void> {
    const ids = this.context.world.having('city');
    this.count = ids.length;
    for (const [i, id] of ids.entries()) yield* during(i / ids.length, (i + 1) / ids.length, this.buildCity(id));
  }

  private *buildCity(id: number): Task<void> {
    const { context } = this;
    const { position, rotation } = context.world.columns;
    const city = context.world.geometryOf(id)?.source;
    if (!(city instanceof City)) return;
    const placing = { position: getVector(position, id), rotation: getQuaternion(rotation, id) };
    const material = yield* during(0, 0.3, makeCityMaterial(context));
    material.setFloat('streetLevel', placing.position.y);
    const geometry = new CityGeometry(city, placing);
    yield* during(0.3, 0.95, geometry.build());
    const buildings = new Buildings(geometry, material, CITY_DETAIL[context.preset.quality]);
    yield 0.98;
    if (city.signs.length > 0) makeSigns(context, city.signs, placing);
    this.cities.push({ buildings, material, glints: makeGlints(context, city.glints, placing) });
  }
}
