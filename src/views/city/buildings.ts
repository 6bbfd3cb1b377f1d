import { VertexBuffer } from '@babylonjs/core/Buffers/buffer';
import type { Material } from '@babylonjs/core/Materials/material';
import { IndexList } from '../../render/geometry/index-list';
import { makeMesh } from '../../render/geometry/to-mesh';
import type { Culled } from '../../render/layer';
import { ORDER } from '../../render/order';
import { chooseRuns, type CityDetail, type CityView, type Run } from './detail';
import type { CityGeometry } from './geometry';
import { OcclusionCuller, type Viewport } from './occlusion-culler';

/** An upload stalls the frame, so each takes in this many metres more, and lasts until something is missing. */
const MARGIN = 7;
/** Or until no more than this share of it is wanted. */
const STALE = 0.72;

/** A whole city in one draw. Its index buffer is rewritten to hold just the runs in view, nearest first. */
export class Buildings {
  private readonly indices: IndexList;
  private readonly runs: readonly Run[];
  private readonly culler: OcclusionCuller;
  private shown: ReadonlySet<Run>;

  constructor(
    private readonly geometry: CityGeometry,
    material: Material,
    private readonly detail: CityDetail,
  ) {
    const mesh = makeMesh('city', material.getScene(), { position: [[0, 0, 0], 3] }, [0, 0, 0]);
    mesh.setVerticesData('position', geometry.positions, false, 3);
    mesh.setVerticesData('uv', geometry.uvs, false, 2);
    const bytes = { facing: geometry.normals, paint: geometry.paints, street: geometry.streets };
    for (const [kind, { buffer }] of Object.entries(bytes)) {
      const layout = { size: 4, stride: 4, type: VertexBuffer.UNSIGNED_BYTE, normalized: true };
      mesh.setVerticesBuffer(new VertexBuffer(mesh.getEngine(), new Uint8Array(buffer), kind, layout));
    }
    this.indices = new IndexList(mesh, geometry.indices);
    mesh.material = material;
    mesh.alphaIndex = ORDER.shell;
    this.runs = geometry.lots.flatMap(({ runs }) => runs);
    this.shown = new Set(this.runs);
    this.culler = new OcclusionCuller(geometry);
  }

  /** With no `view`, shows everything. With a `picture`, shows only the faces that it needs. */
  cull(view: CityView | undefined, picture?: Viewport): Culled {
    const choose = (margin: number): readonly Run[] =>
      view ? chooseRuns(this.geometry.lots, view, this.detail, margin) : this.runs;
    const wanted = choose(0);
    if (picture) {
      this.culler.cull(wanted, picture, this.indices);
      this.shown = new Set();
    } else if (wanted.length < this.shown.size * STALE || wanted.some((run) => !this.shown.has(run))) {
      this.keep(choose(MARGIN));
    }
    this.indices.show();
    return { drawn: wanted.length, culled: this.runs.length - wanted.length };
  }

  private keep(runs: readonly Run[]): void {
    this.indices.clear();
    for (const { start, end } of runs) this.indices.keep(start, end);
    this.shown = new Set(runs);
  }
}
