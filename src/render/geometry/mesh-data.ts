import { isStockMaterial } from '../../components/core/materials';
import { linear, WHITE } from '../colors';
import { LOOKS, type Look, type Surface } from '../materials/looks';
import type { Detail } from '../presets';
import { FINISHES, isFinish } from '../textures';
import { boxSheets, type CellSize } from './box';
import { facetSheet, fitSheet, labelSheet, latheSheets, prismSheets, type Glyphs } from './curved';
import { lumpSheets } from './lump';
import type { Part } from './part';
import type { Sheet } from './sheet';
import { domedLabelSheet, sphereSheet } from './sphere';

export type GlyphSource = (text: string) => Glyphs | undefined;

/** A material that no view gives is matte. */
export function lookOf({ look, material }: Part): Look {
  return look ?? LOOKS[isStockMaterial(material) ? material : 'matte'];
}

export function surfaceOf(part: Part): Surface {
  return part.form.kind === 'label' ? 'lettering' : lookOf(part).surface;
}

export function tessellate(
  part: Part,
  detail: Detail,
  typeset: GlyphSource,
  cellSize: CellSize = () => Infinity,
): Sheet[] {
  const { form, round = 0 } = part;
  switch (form.kind) {
    case 'box':
      return boxSheets(part, round < detail.leastRound ? 0 : round, cellSize, detail.lowPoly);
    case 'lathe':
      return latheSheets(part, form.profile, form.smooth ?? false, detail, cellSize);
    case 'prism':
      return prismSheets(part, form.outline);
    case 'sphere':
      return [sphereSheet(part, form.longitude, form.latitude, detail)];
    case 'lump':
      return lumpSheets(part, form.leafy, detail);
    case 'ground':
      return form.sheets(detail).map((sheet) => fitSheet(part, sheet));
    case 'facets':
      return [facetSheet(part, form.triangles)];
    case 'label': {
      const glyphs = typeset(form.text);
      if (!glyphs) return [];
      return [form.dome ? domedLabelSheet(part, glyphs, form.dome) : labelSheet(part, glyphs)];
    }
  }
}

/** The vertices of one mesh, all of one surface. */
export class MeshData {
  readonly positions: number[] = [];
  readonly normals: number[] = [];
  readonly uvs: number[] = [];
  /** The tint, then how much it glows. */
  readonly colors: number[] = [];
  readonly indices: number[] = [];
  /** For scenery: lamplight, then how open it is to the ambient light. */
  readonly baked: number[] = [];
  /** For scenery: how much of the sun reaches it. */
  readonly sunlit: number[] = [];

  /** `shift` slides a finish by that many metres, and an image by that many tiles. */
  add(part: Part, { vertices, triangles }: Sheet, shift = 0): void {
    const look = lookOf(part);
    const surface = surfaceOf(part);
    const isFitted =
      surface === 'lettering' || surface === 'matte' || (part.form.kind === 'box' && part.form.stretched);
    const metres = isFitted ? 1 : isFinish(surface) ? FINISHES[surface].metres : (look.metres ?? 1);
    const slide = isFitted ? 0 : shift * (look.metres ?? 1);
    const [r, g, b] = linear(part.color ?? look.color);
    const first = this.positions.length / 3;
    for (const { position, normal, u, v, tint = WHITE } of vertices) {
      this.positions.push(position.x, position.y, position.z);
      this.normals.push(normal.x, normal.y, normal.z);
      this.uvs.push((u + slide) / metres, (v + slide) / metres);
      this.colors.push(r * tint[0], g * tint[1], b * tint[2], look.glow ?? 0);
    }
    for (const corner of triangles) this.indices.push(first + corner);
  }

  append(other: MeshData): void {
    const first = this.positions.length / 3;
    for (const list of ['positions', 'normals', 'uvs', 'colors', 'baked', 'sunlit'] as const) {
      const [from, to] = [other[list], this[list]];
      for (let i = 0; i < from.length; i++) to.push(from[i]);
    }
    for (const corner of other.indices) this.indices.push(first + corner);
  }
}
