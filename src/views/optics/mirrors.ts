import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Vector3, Vector4 } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { Poses } from '../../camera/poses';
import { add, dot, length, subtract, toTriple, ZERO, type Vector } from '../../math/vector';
import { linear } from '../../render/colors';
import { sinceTickOf, type Frame } from '../../render/frame';
import { makeMesh, twinOf } from '../../render/geometry/to-mesh';
import type { Layer, LayerContext } from '../../render/layer';
import { LOOKS } from '../../render/materials/looks';
import type { RenderOffscreen } from '../../render/offscreen';
import { ORDER } from '../../render/order';
import type { RenderPass } from '../../render/pass';
import { CulledMesh } from '../../render/scenery/culled-mesh';
import { TICK_SECONDS } from '../../sim/game';
import { isWater, watersOf } from '../../systems/optics';
import type { World } from '../../world/world';
import { ONE_CELL, outlineOf, sampleDepths, type BedGrid } from './bed';
import { MIRROR_DETAIL } from './detail';
import { faceOf, type MirrorFace } from './faces';
import { Pictures } from './pictures';
import { reflectionIn } from './reflection';
import { mayBeEntered, Ripples } from './ripples';
import { mirrorMaterial } from './shader';

/** The nearest few that are not water reflect, and any more show only their own surface. */
const MOST_MIRRORS = 12;

interface Sheet {
  mesh: Mesh;
  material: ShaderMaterial;
}

interface Water extends Sheet {
  outline: readonly Vector[];
  triangles: CulledMesh;
  rings: Ripples;
  /** In its place while there are rings, which double the cost of a pixel. */
  ringed: Sheet;
}

/** Mirrors and water. One that has no picture shows the sky. */
export class Mirrors implements Layer {
  private readonly pictures: Pictures;
  private readonly waters: Water[];
  private readonly sheets: Sheet[];

  constructor(private readonly context: LayerContext) {
    const { preset, world } = context;
    const count = world.having('mirror').length;
    this.pictures = new Pictures(context, Math.max(1, count));
    const start = { world, poses: new Poses(world) };
    this.waters = watersOf(world).map((id) => {
      const bed = sampleDepths(world, faceOf(start, id), MIRROR_DETAIL[preset.quality].cell);
      const calm = this.makeSheet(bed, true);
      const material = this.makeMaterial(['WATER', 'RINGS']);
      const ringed = {
        material,
        mesh: Object.assign(twinOf(calm.mesh, material), { alphaIndex: calm.mesh.alphaIndex }),
      };
      const triangles = new CulledMesh(calm.mesh, [ringed.mesh]);
      return { ...calm, ringed, triangles, outline: outlineOf(bed), rings: new Ripples() };
    });
    const solid = Math.min(MOST_MIRRORS, count - this.waters.length);
    this.sheets = Array.from({ length: solid }, () => this.makeSheet(ONE_CELL, false));
  }

  claims(world: World, id: number): boolean {
    return isWater(id, world.columns, world);
  }

  isStale(world: World): boolean {
    return watersOf(world).length !== this.waters.length;
  }

  tick(world: World, dt: number): void {
    watersOf(world).forEach((id, i) => {
      const rings = this.waters.at(i)?.rings;
      if (rings?.isCalm === false || mayBeEntered(world, id))
        rings?.tick(world, faceOf({ world, poses: new Poses(world) }, id), dt);
    });
  }

  rewind(_world: World, seconds: number): void {
    for (const { rings } of this.waters) rings.rewind(seconds);
  }

  forget(): void {
    this.pictures.forget();
    for (const water of this.waters) water.rings = new Ripples();
  }

  renderOffscreen(frame: Frame, pass: RenderPass, render: RenderOffscreen): void {
    const { world, viewpoint, lens } = frame;
    const subjects = inView(frame, pass).flatMap(({ id, face }) => {
      const reflection = reflectionIn(face, viewpoint, lens, this.waterOf(world, id)?.outline);
      return reflection && world.columns.mirror.weight[id] > 0 ? { serial: world.serialOf(id), reflection } : [];
    });
    this.pictures.renderOffscreen(frame, subjects, render);
  }

  draw(frame: Frame, pass: RenderPass, isWarmUp: boolean): void {
    const { world } = frame;
    for (const { mesh } of [...this.waters, ...this.waters.map(({ ringed }) => ringed), ...this.sheets])
      mesh.isVisible = isWarmUp;
    const spare = [...this.sheets];
    const sinceTick = sinceTickOf(frame);
    for (const { id, face } of inView(frame, pass)) {
      const water = this.waterOf(world, id);
      const sheet = water?.rings.isCalm === false ? water.ringed : (water ?? spare.pop() ?? this.addSheet());
      water?.ringed.material.setArray4('rings', water.rings.on(face, sinceTick));
      if (sheet) this.show(sheet, id, face, frame, pass);
      if (sheet?.mesh.isVisible) water?.triangles.cull(pass.occlusion, face.centre, [face.u, face.v, ZERO], sheet.mesh);
    }
  }

  private waterOf(world: World, id: number): Water | undefined {
    return isWater(id, world.columns, world) ? this.waters.at(watersOf(world).indexOf(id)) : undefined;
  }

  private show({ mesh, material }: Sheet, id: number, face: MirrorFace, frame: Frame, pass: RenderPass): void {
    const { world, poses, isOffscreen } = frame;
    const { mirror, renderable } = world.columns;
    // A picture is right only from the main view, and a texture cannot be read while it is written.
    const picture = isOffscreen ? undefined : this.pictures.of(world.serialOf(id));
    const { target, lookup, crop } = picture ?? this.pictures.blank;
    const { open, sunlit } = pass.lightAround(add(face.centre, face.normal));
    const seconds = (world.tick + poses.sinceTick) * TICK_SECONDS;
    mesh.isVisible = mesh.getTotalIndices() > 0;
    material
      .setTexture('picture', target)
      .setMatrix('lookup', lookup)
      .setVector4('crop', crop)
      .setArray3('face', [face.centre, face.u, face.v].flatMap(toTriple))
      .setVector3('light', new Vector3(open, sunlit, 0))
      .setVector3('tint', new Vector3(...linear(renderable.color[id] ?? LOOKS.matte.color)))
      .setVector4('finish', new Vector4(mirror.weight[id], mirror.ripple[id], seconds, picture ? 1 : 0));
  }

  /** For a mirror that was spawned in play. */
  private addSheet(): Sheet | undefined {
    if (this.sheets.length >= MOST_MIRRORS) return undefined;
    this.sheets.push(this.makeSheet(ONE_CELL, false));
    return this.sheets.at(-1);
  }

  private makeMaterial(defines: Parameters<typeof mirrorMaterial>[1]): ShaderMaterial {
    return mirrorMaterial(this.context, defines).setTexture('picture', this.pictures.blank.target);
  }

  private makeSheet({ positions, indices }: BedGrid, water: boolean): Sheet {
    const mesh = makeMesh('mirror', this.context.scene, { position: [positions, 3] }, indices);
    const material = this.makeMaterial(water ? ['WATER'] : []);
    mesh.material = material;
    mesh.alphaIndex = water ? ORDER.overBlobs : ORDER.underBlobs;
    return { mesh, material };
  }
}

/** Those whose face a view can see, nearest first. */
function inView(frame: Frame, pass: RenderPass): { id: number; face: MirrorFace }[] {
  const { world, viewpoint } = frame;
  return world
    .having('mirror')
    .filter((id) => !(world.has(id, 'breakable') && world.columns.breakable.broken[id]))
    .map((id) => {
      const face = faceOf(frame, id);
      return { id, face, toEye: subtract(viewpoint.position, face.centre) };
    })
    .filter(({ face, toEye }) => dot(toEye, face.normal) > 0 && pass.sees(face.centre, length(add(face.u, face.v))))
    .sort((a, b) => length(a.toEye) - length(b.toEye));
}
