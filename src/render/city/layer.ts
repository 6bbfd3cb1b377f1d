import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { getQuaternion, getVector } from '../../ecs/field';
import { City } from '../../generators/city/city';
import { during, type Task } from '../../math/task';
import { TICK_SECONDS } from '../../sim/game';
import type { Frame } from '../frame';
import type { Layer, Studio } from '../layer';
import type { Easel } from '../props/easel';
import { OUTDOORS } from '../scenery/zones';
import { Buildings } from './buildings';
import type { Lookout } from './detail';
import { Fabric } from './fabric';
import { makeGlints, makeSigns } from './lights';
import { makeMasonry } from './masonry';

/** Draws each generated city in three calls: its solid faces, its lettering and its points of light. */
export class CityLayer implements Layer {
  readonly building: Task<void> = this.build();
  private readonly towns: { buildings: Buildings; masonry: ShaderMaterial; glints: ShaderMaterial }[] = [];

  constructor(private readonly studio: Studio) {}

  draw(
    { world, poses, viewpoint, cullFrom, lens, filming, debug }: Frame,
    { sight }: Easel,
  ): ReturnType<Layer['draw']> {
    // Babylon's wireframe needs every index of a mesh.
    const lookout: Lookout | undefined =
      sight && !debug.wireframe
        ? {
            eye: sight.eye,
            sees: (centre, radius) => sight.seesBall(OUTDOORS, centre, radius),
            backFaces: debug.backFaces,
          }
        : undefined;
    const { preset, scene } = this.studio;
    const [width, height] = [scene.getEngine().getRenderWidth(true), scene.getEngine().getRenderHeight(true)];
    const isSifted = preset.sparing && lookout?.backFaces && !filming;
    const picture = isSifted ? { viewpoint: cullFrom, lens, width, height } : undefined;
    const { x, y, z } = viewpoint.position;
    const total = { drawn: 0, culled: 0, casters: [] };
    for (const { buildings, masonry, glints } of this.towns) {
      masonry.backFaceCulling = debug.backFaces;
      masonry.setVector3('eye', new Vector3(x, y, z));
      glints.setFloat('time', (world.tick + poses.alpha) * TICK_SECONDS);
      const { drawn, culled } = buildings.cull(lookout, picture);
      total.drawn += drawn;
      total.culled += culled;
    }
    return total;
  }

  private *build(): Task<void> {
    const ids = this.studio.world.having('city');
    for (const [i, id] of ids.entries()) yield* during(i / ids.length, (i + 1) / ids.length, this.buildTown(id));
  }

  private *buildTown(id: number): Task<void> {
    const { studio } = this;
    const { position, rotation } = studio.world.columns;
    const city = studio.world.geometryOf(id)?.source;
    if (!(city instanceof City)) return;
    const placing = { position: getVector(position, id), rotation: getQuaternion(rotation, id) };
    const masonry = yield* during(0, 0.3, makeMasonry(studio));
    masonry.setFloat('streetLevel', placing.position.y);
    const fabric = new Fabric(city, placing);
    yield* during(0.3, 0.95, fabric.weave());
    const buildings = new Buildings(fabric, masonry, studio.preset.city);
    yield 0.98;
    if (city.signs.length > 0) makeSigns(studio, city.signs, placing);
    this.towns.push({ buildings, masonry, glints: makeGlints(studio, city.glints, placing) });
  }
}
