import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import type { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture';
import { Matrix, Vector3, Vector4 } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { Poses } from '../../camera/poses';
import { add, dot, length, subtract, toTriple } from '../../math/vector';
import { TICK_SECONDS } from '../../sim/game';
import type { World } from '../../world/world';
import { linear } from '../colors';
import type { Frame } from '../frame';
import { makeMesh } from '../geometry/to-mesh';
import type { Layer, Studio } from '../layer';
import { LOOKS } from '../materials/looks';
import { ORDER } from '../order';
import type { Easel } from '../props/easel';
import { makeTarget, type Shoot } from '../take';
import { ONE_CELL, soundBed, type Grid } from './bed';
import { faceOf, isWater, type Face } from './faces';
import { lookupOf, projectionOf, reflectionIn, type Reflection } from './reflection';
import { Rings } from './rings';
import { mirrorMaterial } from './shader';

/** The largest few in view have a picture. The next show the sky, and any more only their own surface. */
const MOST_PICTURES = 3;
const MOST_MIRRORS = 12;
/** A frame films a second reflection only if the first took no more draw calls than this. */
const CHEAP = 24;
/** A mirror with less of the view than this is too small to be worth a picture. */
const SMALLEST = 0.0012;
/** Water shows this many metres of its banks under it, so that ripples open no gap there. */
const SUNK = 0.12;
/** How far ripples shift a reflection, as a slope. */
const SWAY = 0.011;

interface Sheet {
  mesh: Mesh;
  material: ShaderMaterial;
}

interface Picture {
  target: RenderTargetTexture;
  /** The serial number of the mirror that it is of, and the turn on which it was filmed. */
  of?: number;
  turn: number;
  lookup: Matrix;
  crop: Vector4;
}

function watersOf(world: World): number[] {
  return world.having('mirror').filter((id) => isWater(world, id));
}

/** Mirrors and water. A picture is looked up through the camera that filmed it, so an old one stays in its place. */
export class Mirrors implements Layer {
  private readonly pictures: Picture[];
  private readonly waters: (Sheet & { rings: Rings })[];
  private readonly sheets: Sheet[];
  private readonly none: Pick<Picture, 'lookup' | 'crop'> & { target: RawTexture };
  private turns = 0;

  constructor(private readonly studio: Studio) {
    const { scene, preset, world } = studio;
    const { width, height, samples, cell } = preset.mirrors;
    const count = world.having('mirror').length;
    const unfilmed = { lookup: Matrix.Identity(), crop: Vector4.Zero() };
    this.none = { ...unfilmed, target: RawTexture.CreateRGBATexture(new Uint8Array(4), 1, 1, scene, false) };
    this.pictures = Array.from({ length: Math.min(MOST_PICTURES, count) }, () => {
      const target = makeTarget(scene, width, height, preset.post !== undefined);
      target.samples = samples;
      return { ...unfilmed, target, turn: -1 };
    });
    const start = { world, poses: new Poses(world) };
    this.waters = watersOf(world).map((id) => ({
      ...this.makeSheet(soundBed(world, faceOf(start, id), cell), true),
      rings: new Rings(),
    }));
    const solid = Math.min(MOST_MIRRORS, count - this.waters.length);
    this.sheets = Array.from({ length: solid }, () => this.makeSheet(ONE_CELL, false));
  }

  tick(world: World, dt: number): void {
    const now = { world, poses: new Poses(world) };
    for (const [i, id] of watersOf(world).entries()) this.waters.at(i)?.rings.tick(world, faceOf(now, id), dt);
  }

  forget(): void {
    for (const picture of this.pictures) picture.of = undefined;
    for (const water of this.waters) water.rings = new Rings();
  }

  /** Films one or two of the largest in view: first any that has no picture, then the oldest. */
  film(frame: Frame, easel: Easel, shoot: Shoot): void {
    const { world, viewpoint, lens } = frame;
    const wanted = inView(frame, easel)
      .flatMap(({ id, face }) => {
        const reflection = reflectionIn(face, viewpoint, lens, isWater(world, id) ? SUNK : 0);
        const area =
          reflection && world.columns.mirror.weight[id] > 0 ? reflection.covers[0] * reflection.covers[1] : 0;
        return reflection && area > SMALLEST ? { serial: world.serialOf(id), reflection, area } : [];
      })
      .sort((a, b) => b.area - a.area)
      .slice(0, this.pictures.length);
    for (const picture of this.pictures)
      if (!wanted.some(({ serial }) => serial === picture.of)) picture.of = undefined;
    const turnOf = (serial: number): number => this.pictureOf(serial)?.turn ?? -1;
    for (const { serial, reflection } of wanted.sort((a, b) => turnOf(a.serial) - turnOf(b.serial)).slice(0, 2)) {
      const picture = this.pictureOf(serial) ?? this.pictureOf(undefined);
      if (!picture) return;
      picture.of = serial;
      if (this.expose(picture, reflection, frame, shoot) > CHEAP) return;
    }
  }

  draw(frame: Frame, easel: Easel, rehearsal: boolean): ReturnType<Layer['draw']> {
    const { world } = frame;
    for (const { mesh } of [...this.waters, ...this.sheets]) mesh.isVisible = rehearsal;
    const [waters, spare] = [watersOf(world), [...this.sheets]];
    const sinceTick = (frame.poses.alpha - 1) * TICK_SECONDS * world.pace;
    for (const { id, face } of inView(frame, easel)) {
      const water = waters.includes(id) ? this.waters.at(waters.indexOf(id)) : undefined;
      const sheet = water ?? spare.pop();
      water?.material.setArray4('rings', water.rings.on(face, sinceTick));
      if (sheet) this.show(sheet, id, face, frame, easel);
    }
    return { drawn: 0, culled: 0, casters: [] };
  }

  private pictureOf(serial: number | undefined): Picture | undefined {
    return this.pictures.find(({ of }) => of === serial);
  }

  private expose(picture: Picture, reflection: Reflection, frame: Frame, shoot: Shoot): number {
    const { width, height, smallest } = this.studio.preset.mirrors;
    const engine = this.studio.scene.getEngine();
    const { viewpoint, aperture, covers } = reflection;
    // A small mirror fills only as many pixels as it has on the screen.
    const extent = [
      Math.min(1, Math.ceil(covers[0] * engine.getRenderWidth(true)) / width),
      Math.min(1, Math.ceil(covers[1] * engine.getRenderHeight(true)) / height),
    ] as const;
    const { left, right, bottom, top } = aperture.window;
    picture.turn = this.turns++;
    picture.lookup = Matrix.FromArray(lookupOf(reflection));
    picture.crop = new Vector4(...extent, SWAY / (right - left), SWAY / (top - bottom));
    return shoot({
      frame: { ...frame, viewpoint, cullFrom: viewpoint, eyesOf: undefined },
      target: picture.target,
      projection: projectionOf(reflection),
      extent,
      aperture,
      smallest,
    });
  }

  private show({ mesh, material }: Sheet, id: number, face: Face, frame: Frame, easel: Easel): void {
    const { world, poses, filming } = frame;
    const { mirror, renderable } = world.columns;
    // A picture is right only from the main view, and a texture cannot be read while it is written.
    const picture = filming ? undefined : this.pictureOf(world.serialOf(id));
    const { target, lookup, crop } = picture ?? this.none;
    const { open, sunlit } = easel.lightAround(add(face.centre, face.normal));
    const seconds = (world.tick + poses.alpha - 1) * TICK_SECONDS;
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

  private makeSheet({ positions, indices }: Grid, water: boolean): Sheet {
    const mesh = makeMesh('mirror', this.studio.scene, { position: [positions, 3] }, indices);
    const material = mirrorMaterial(this.studio, water).setTexture('picture', this.none.target);
    mesh.material = material;
    mesh.alphaIndex = water ? ORDER.water : ORDER.mirrors;
    return { mesh, material };
  }
}

/** Those whose face a view can see, nearest first. */
function inView(frame: Frame, easel: Easel): { id: number; face: Face }[] {
  const { world, viewpoint } = frame;
  return world
    .having('mirror')
    .filter((id) => !(world.has(id, 'breakable') && world.columns.breakable.broken[id]))
    .map((id) => {
      const face = faceOf(frame, id);
      return { id, face, toEye: subtract(viewpoint.position, face.centre) };
    })
    .filter(({ face, toEye }) => dot(toEye, face.normal) > 0 && easel.sees(face.centre, length(add(face.u, face.v))))
    .sort((a, b) => length(a.toEye) - length(b.toEye));
}
