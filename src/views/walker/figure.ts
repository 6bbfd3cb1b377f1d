import type { Matrix } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import '@babylonjs/core/Meshes/thinInstanceMesh';
import { compose } from '../../formats/models/matrix';
import type { ParsedModel } from '../../formats/models/model';
import { finish } from '../../math/task';
import { toTriple } from '../../math/vector';
import { inEchoColor } from '../../render/echo-colors';
import { meshOf } from '../../render/imported/meshes';
import { movingPieces } from '../../render/imported/pieces';
import { placeNodes } from '../../render/imported/pose';
import { Skin } from '../../render/imported/skin';
import { mergePieces, WIDTHS } from '../../render/imported/vertex-arrays';
import type { LayerContext } from '../../render/layer';
import type { Surface } from '../../render/materials/looks';
import { evenly } from '../../render/materials/see-through';
import { ORDER } from '../../render/order';
import type { Lighting } from '../../render/props/props';
import type { JointTransform, RigPose } from './rig';

/** In the order of the file's primitives. */
const SURFACES: readonly Surface[] = ['paint', 'timber'];

type Context = Pick<LayerContext, 'scene' | 'surfaces'>;

function paintAsEcho(colors: Float32Array, echo: number): void {
  for (let at = 0; at < colors.length; at += WIDTHS.color)
    colors.set(inEchoColor([colors[at], colors[at + 1], colors[at + 2]], echo), at);
}

/** One walker's skinned meshes. Each is a single thin instance, so that it is lit just as a prop is. */
class Figure {
  readonly meshes: readonly Mesh[];
  private readonly skin: Skin;
  private readonly buffers = {
    matrix: new Float32Array(16),
    baked: new Float32Array(4),
    sunlit: new Float32Array(1),
  };
  private readonly cutout = [...evenly(1)];
  private isSeatTaken = true;

  constructor(
    private readonly model: ParsedModel,
    { scene, surfaces }: Context,
    echo: number,
  ) {
    const { pieces, bones } = movingPieces(model, []);
    this.skin = new Skin(scene, bones);
    this.meshes = SURFACES.map((surface, i) => {
      const merged = finish(mergePieces([pieces[i]]));
      if (echo > 0) paintAsEcho(merged.arrays.color, echo);
      const mesh = meshOf(scene, { ...merged, material: surfaces.own(echo > 0 ? 'paint' : surface, this.cutout) });
      mesh.skeleton = this.skin.skeleton;
      mesh.alphaIndex = ORDER.props;
      mesh.doNotSyncBoundingInfo = true;
      mesh.numBoneInfluencers = 2;
      for (const [kind, values] of Object.entries(this.buffers))
        mesh.thinInstanceSetBuffer(kind, values, values.length, false);
      return mesh;
    });
  }

  hide(): void {
    for (const mesh of this.meshes) mesh.isVisible = false;
  }

  /** Whether the offcut is in its seat. */
  seat(taken: boolean): void {
    this.isSeatTaken = taken;
  }

  /** `eyes` is how wide open they are, and that and `opacity` run from 0 to 1. */
  show(pose: RigPose, eyes: number, matrix: Matrix, { lamps, open, sunlit }: Lighting, opacity: number): void {
    const { buffers } = this;
    const { nodes } = this.model;
    const joints: Partial<Record<string, JointTransform>> = pose;
    const placed = placeNodes(nodes, (node) => {
      const { name } = nodes[node];
      if (!joints[name]) return undefined;
      const { position, rotation } = joints[name];
      const size = name === 'head' && !this.isSeatTaken ? 1e-3 : 1;
      return compose(
        toTriple(position),
        [...toTriple(rotation), rotation.w],
        [size, name === 'eyes' ? eyes : size, size],
      );
    });
    this.skin.pose(placed);
    matrix.copyToArray(buffers.matrix);
    buffers.baked.set([...lamps, open]);
    buffers.sunlit[0] = sunlit;
    this.cutout.splice(0, 4, ...evenly(opacity));
    for (const mesh of this.meshes) {
      mesh.isVisible = true;
      for (const kind of Object.keys(buffers)) mesh.thinInstanceBufferUpdated(kind);
    }
  }
}

/** As many figures as one pass needs, since each has one pose. */
export class Figures {
  /** By the number of the echo whose colour they have, or 0. */
  private readonly pools = new Map<number, { figures: Figure[]; taken: number }>();

  constructor(
    private readonly model: ParsedModel,
    private readonly context: Context,
  ) {}

  begin(): void {
    for (const pool of this.pools.values()) {
      for (const figure of pool.figures) figure.hide();
      pool.taken = 0;
    }
  }

  take(echo: number): Figure {
    const pool = this.pools.get(echo) ?? { figures: [], taken: 0 };
    this.pools.set(echo, pool);
    return (pool.figures[pool.taken++] ??= new Figure(this.model, this.context, echo));
  }
}
