import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { axesOf } from '../../camera/viewpoint';
import { mergeTables } from '../../ecs/tables';
import { IDENTITY } from '../../math/quaternion';
import { smoothstep } from '../../math/scalar';
import { addScaled, distance, toTriple, UP, vector, ZERO, type Vector } from '../../math/vector';
import { Constants } from '../constants';
import { Sprites } from '../effects/sprites';
import type { Frame, GhostView } from '../frame';
import { MeshData, tessellate } from '../geometry/mesh-data';
import { makeMesh } from '../geometry/to-mesh';
import type { Layer, LayerContext } from '../layer';
import { ORDER } from '../order';
import type { RenderPass } from '../pass';
import { matrixOf } from '../props/props';
import type { DrawingView, GhostModel } from '../view';
import { plainGhost } from './body';
import { BODY, MARK_KINDS, MARKS } from './shaders';

const MOST_MARKS = 160;
/** Crumbs are drawn within this many of the ghost's lengths, and the radius of one is this share of a length. */
const TRAIL_REACH = 45;
const CRUMB = 0.075;
/** Radii as shares of their distance, so that these keep one size on the screen. */
const PIN = 0.02;
const SIGHT = 0.04;
const LARGEST_CRUMB = 0.014;
const DETAIL = { cell: 9, floorCell: 9, leastRound: 0.05, sides: 14 };

const UNSEEN: GhostView = {
  machine: { name: '', size: [1e-4, 1e-4, 1e-4] },
  position: ZERO,
  rotation: IDENTITY,
  swing: 0,
  time: 0,
  trail: [],
  marks: [],
};

function toVector3({ x, y, z }: Vector): Vector3 {
  return new Vector3(x, y, z);
}

/** Draws the frame's ghost in one call, and its pin and trail in another. */
export class GhostLayer implements Layer {
  private readonly skin: ShaderMaterial;
  private readonly ink: ShaderMaterial;
  private readonly marks: Sprites;
  private readonly bodies = new Map<GhostModel, Mesh>();

  private readonly models: ReadonlyMap<string, GhostModel>;

  constructor({ shaders }: LayerContext, views: readonly DrawingView[]) {
    this.models = mergeTables(views.map(({ ghosts }) => ghosts));
    this.skin = shaders.make('ghost', { ...BODY, blend: Constants.ALPHA_COMBINE });
    this.skin.backFaceCulling = true;
    this.ink = shaders.make('ghost marks', { ...MARKS, blend: Constants.ALPHA_COMBINE });
    this.marks = new Sprites(this.ink, MARKS.attributes.slice(1), MOST_MARKS, ORDER.haze);
  }

  draw(frame: Frame, _easel: RenderPass, isWarmUp: boolean): void {
    const ghost = isWarmUp ? UNSEEN : frame.isOffscreen ? undefined : frame.ghost;
    for (const body of this.bodies.values()) body.isVisible = false;
    if (ghost) {
      this.showBody(ghost, frame);
      this.showMarks(ghost, frame, isWarmUp);
    }
    this.marks.flush();
  }

  private showBody({ machine, position, rotation, swing, time }: GhostView, { world, viewpoint }: Frame): void {
    const eye = viewpoint.position;
    const { name, size } = machine;
    const model = this.models.get(name) ?? plainGhost(world);
    const modelled = model.size;
    const stretch = vector(size[0] / modelled.x, size[1] / modelled.y, size[2] / modelled.z);
    // It must never blind a player whom it passes through.
    const opacity = smoothstep(0.6, 1.6, distance(eye, position) / Math.max(1, ...size));
    this.bodyOf(model).isVisible = opacity > 0;
    this.skin.setMatrix('placing', matrixOf(position, rotation, stretch));
    this.skin.setVector3('eye', toVector3(eye));
    this.skin.setVector3('state', new Vector3(opacity, model.hips === undefined ? 0 : swing, time));
    this.skin.setFloat('hips', model.hips ?? 0);
  }

  private showMarks(ghost: GhostView, { viewpoint }: Frame, unseen: boolean): void {
    const { position, time, trail, marks: targets } = ghost;
    const { size } = ghost.machine;
    const { marks, ink } = this;
    const [across, upward] = axesOf(viewpoint);
    ink.setVector3('across', toVector3(across)).setVector3('upward', toVector3(upward));
    const eye = viewpoint.position;
    const span = Math.max(1, size[0], size[2]);
    const away = distance(eye, position);
    const pin = addScaled(position, UP, size[1] / 2 + 0.2 + away * PIN * 1.6);
    marks.add(...toTriple(pin), away * PIN, MARK_KINDS.pin, unseen ? 0 : smoothstep(1.5, 3, away / span), 0.1, 0);
    for (const target of targets) {
      const range = distance(eye, target);
      // Drawn a little short of what it marks, which would otherwise cut it in half.
      const before = addScaled(addScaled(target, eye, 0.1), target, -0.1);
      marks.add(...toTriple(before), range * SIGHT, MARK_KINDS.target, 1, 0.2, 0);
    }
    const crumbs = trail.map(({ point, index }) => ({ point, index, range: distance(eye, point) / span }));
    const near = crumbs.filter(({ range }) => range < TRAIL_REACH).sort((a, b) => a.range - b.range);
    for (const { point, index, range } of near.slice(0, MOST_MARKS - 1 - targets.length).reverse()) {
      // A wave runs along the trail, the way that it leads.
      const wave = (0.5 + 0.5 * Math.sin(index * 0.6 - time * 5)) ** 4;
      const opacity = smoothstep(1, 2.5, range) * smoothstep(TRAIL_REACH, TRAIL_REACH * 0.8, range);
      const radius = span * Math.min(CRUMB * (1 + range / 25), range * LARGEST_CRUMB) * (1 + 0.5 * wave);
      marks.add(...toTriple(point), radius, MARK_KINDS.crumb, opacity, 0.4 * wave, 0);
    }
  }

  /** Every machine shares one material, so a body that is made during play compiles nothing. */
  private bodyOf(model: GhostModel): Mesh {
    const made = this.bodies.get(model);
    if (made) return made;
    const data = new MeshData();
    for (const part of model.parts())
      for (const sheet of tessellate(part, DETAIL, () => undefined)) data.add(part, sheet);
    const { positions, normals, colors, indices } = data;
    const scene = this.skin.getScene();
    const mesh = makeMesh(
      'ghost',
      scene,
      { position: [positions, 3], normal: [normals, 3], color: [colors, 4] },
      indices,
    );
    mesh.material = this.skin;
    mesh.alphaIndex = ORDER.haze;
    this.bodies.set(model, mesh);
    return mesh;
  }
}
