import { Buffer } from '@babylonjs/core/Buffers/buffer';
import type { Material } from '@babylonjs/core/Materials/material';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import { mix, ZERO, type Vector } from '../../math/vector';
import type { Rgb } from '../colors';
import { CORNERS, type Rectangle } from '../geometry/rectangle';
import { makeMesh, twinOf } from '../geometry/to-mesh';
import { ORDER } from '../order';
import { backToFront, type Blended, type Corner } from './depth-order';
import { TRANSPARENT_ATTRIBUTES, type Mask } from './transparent-shader';

const MOST_QUADS = 8192;
const STRIDE = 4 * TRANSPARENT_ATTRIBUTES.length;

type Four<Item> = readonly [Item, Item, Item, Item];

interface TransparentPolygon extends Blended {
  mask?: Mask;
  color: Rgb;
  /** 0 for pure light and 1 for a tint. */
  cover: number;
  /** For its mask: half its width and height, in metres. */
  half?: readonly [number, number];
}

const QUAD = [0, 1, 2, 0, 2, 3];

/** Corners that lay a whole mask over a rectangle. */
export function spread({ centre, u, v }: Rectangle, strength: number): Corner[] {
  return CORNERS.map(([a, b]) => ({
    x: centre.x + u.x * a + v.x * b,
    y: centre.y + u.y * a + v.y * b,
    z: centre.z + u.z * a + v.z * b,
    strength,
    u: a,
    v: b,
  }));
}

/** Transparent polygons of every layer, sorted together and blended in one draw call. */
export class TransparentBatch {
  /** One for each choice of masks, plainest first. They share their vertices, and one shows at a time. */
  private readonly variants: readonly { masks: readonly Mask[]; mesh: Mesh }[];
  private readonly values = new Float32Array(MOST_QUADS * 4 * STRIDE);
  private readonly buffer: Buffer;
  private polygons: TransparentPolygon[] = [];
  private quads = 0;

  /** `masks` are those that the level may need. */
  constructor(
    scene: Scene,
    private readonly masks: readonly Mask[],
    materialFor: (masks: readonly Mask[]) => Material,
  ) {
    const indices = new Array<number>(MOST_QUADS * QUAD.length);
    for (let i = 0; i < indices.length; i++) indices[i] = 4 * Math.floor(i / QUAD.length) + QUAD[i % QUAD.length];
    // Babylon draws no mesh that has no positions.
    const position = new Array<number>(MOST_QUADS * 4 * 3).fill(0);
    const first = makeMesh('transparent', scene, { position: [position, 3] }, indices);
    this.buffer = new Buffer(scene.getEngine(), this.values, true, STRIDE);
    for (const [i, kind] of TRANSPARENT_ATTRIBUTES.entries())
      first.setVerticesBuffer(this.buffer.createVertexBuffer(kind, 4 * i, 4));
    first.onDisposeObservable.add(() => this.buffer.dispose());
    const choices = masks.reduce<Mask[][]>((all, mask) => [...all, ...all.map((some) => [...some, mask])], [[]]);
    first.material = materialFor([]);
    this.variants = choices.map((chosen, i) => ({
      masks: chosen,
      mesh: i === 0 ? first : twinOf(first, materialFor(chosen)),
    }));
    for (const { mesh } of this.variants) {
      mesh.alphaIndex = ORDER.transparent;
      mesh.subMeshes[0].setBoundingInfo(mesh.getBoundingInfo());
    }
  }

  /** A plain quad. Corners go round it, each with how strongly it shows. */
  add(points: Four<Vector>, strengths: Four<number>, color: Rgb, cover: number): void {
    const corners = points.map(({ x, y, z }, i) => ({ x, y, z, strength: strengths[i], u: 0, v: 0 }));
    this.addPolygon({ corners, centre: mix(points[0], points[2], 0.5), color, cover });
  }

  addPolygon(polygon: TransparentPolygon): void {
    this.polygons.push(polygon);
  }

  /** Shows what has been added since the last flush, in the order for this eye. */
  flush(eye: Vector): void {
    this.quads = 0;
    backToFront(this.polygons, eye, (polygon) => {
      // A polygon that has been cut may have any number of corners.
      for (let i = 1; i < polygon.corners.length - 1 && this.quads < MOST_QUADS; i += 2) this.write(polygon, i);
    });
    const knows = (masks: readonly Mask[]): boolean => this.polygons.every(({ mask }) => !mask || masks.includes(mask));
    const { mesh } = this.variants.find(({ masks }) => knows(masks)) ?? this.variants[this.variants.length - 1];
    this.polygons = [];
    for (const variant of this.variants) variant.mesh.isVisible = variant.mesh === mesh && this.quads > 0;
    if (this.quads === 0) return;
    mesh.subMeshes[0].indexCount = this.quads * 6;
    this.buffer.updateDirectly(this.values.subarray(0, this.quads * 4 * STRIDE), 0);
  }

  /** One quad of the fan round the first corner. */
  private write({ corners, color, cover, half, normal = ZERO, mask }: TransparentPolygon, from: number): void {
    const { values } = this;
    let at = this.quads++ * 4 * STRIDE;
    for (let i = 0; i < 4; i++) {
      const { x, y, z, strength, u, v } = corners[i === 0 ? 0 : Math.min(from + i - 1, corners.length - 1)];
      values[at++] = x;
      values[at++] = y;
      values[at++] = z;
      values[at++] = strength;
      values[at++] = color[0];
      values[at++] = color[1];
      values[at++] = color[2];
      values[at++] = cover;
      values[at++] = u;
      values[at++] = v;
      values[at++] = half?.[0] ?? 0;
      values[at++] = half?.[1] ?? 0;
      values[at++] = normal.x;
      values[at++] = normal.y;
      values[at++] = normal.z;
      values[at++] = mask ? this.masks.indexOf(mask) + 1 : 0;
    }
  }
}
