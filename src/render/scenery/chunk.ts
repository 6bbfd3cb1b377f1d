import type { Material } from '@babylonjs/core/Materials/material';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { assign, vector, ZERO, type Vector } from '../../math/vector';
import { IndexList } from '../geometry/index-list';
import { twinOf } from '../geometry/to-mesh';
import { ORDER } from '../order';
import { groupsOf, isInView, type ClusterGroup, type Cluster, type Culling } from './clusters';
import type { Occlusion } from './occlusion';
import { Scissor } from './scissor';

/** In metres. */
const MARGIN = 0.7;
const STALE = 0.8;
/** The corners of the triangle that is being tested. */
const [A, B, C] = [vector(), vector(), vector()];

/** One merged mesh, whose index buffer is rewritten to hold just what is in view. */
export class Chunk {
  readonly low: Vector;
  readonly high: Vector;
  /** The zones that any of its clusters is in. */
  private readonly reach: readonly number[];
  private readonly groups: readonly ClusterGroup[];
  /** The mesh, and then any solid twin of it, which draws what cannot be thinned out. */
  private readonly looks: { mesh: Mesh; scissor: Scissor }[];
  private readonly indices: IndexList;
  private readonly positions: ArrayLike<number>;
  private readonly shown: Uint8Array;
  /** How many clusters were in view when whole ones were last kept. */
  private wantedThen = Infinity;
  /** 1 for each cluster whose part is left out, once any has been. */
  private absent: Uint8Array | undefined;

  constructor(
    mesh: Mesh,
    private readonly zone: number,
    private readonly order: number,
    readonly clusters: readonly Cluster[],
    indices: number[],
    solid?: Material,
  ) {
    ({ minimum: this.low, maximum: this.high } = mesh.getBoundingInfo());
    this.reach = [...new Set(clusters.flatMap(({ zones }) => zones))];
    this.groups = groupsOf(clusters);
    this.shown = new Uint8Array(clusters.length).fill(1);
    this.positions = mesh.getVerticesData('position') ?? [];
    const twins = solid ? [twinOf(mesh, solid)] : [];
    this.indices = new IndexList(mesh, indices, twins);
    this.looks = [mesh, ...twins].map((each) => ({ mesh: each, scissor: new Scissor(each) }));
  }

  hide(): void {
    for (const { mesh } of this.looks) mesh.isVisible = false;
  }

  /** From now on, never shows the clusters of these parts. */
  leaveOut(parts: ReadonlySet<number>): void {
    this.absent = Uint8Array.from(this.clusters, ({ part }) => Number(parts.has(part)));
    this.wantedThen = Infinity;
  }

  dispose(): void {
    for (const { mesh } of this.looks) mesh.dispose();
  }

  /** With no `culling`, shows everything. Gives the number of clusters shown. */
  cull(culling: Culling | undefined): number {
    this.hide();
    if (culling && !this.reach.some((each) => culling.sight.seesBox(each, this))) return 0;
    const part = culling?.crops ? culling.sight.partShowing(this.reach) : undefined;
    for (const { mesh, scissor } of this.looks) {
      mesh.alphaIndex = this.order + (culling?.sight.zone === this.zone ? 0 : ORDER.elsewhere);
      scissor.to = part;
    }
    if (culling?.occlusion) return this.showTriangles(culling, culling.occlusion);
    return this.showClusters(culling?.wholeMeshes ? undefined : culling);
  }

  /** With a GPU an upload costs more than spare triangles. Each takes in a margin, and lasts until something is missing or much is spare. */
  private showClusters(culling: Culling | undefined): number {
    const { clusters, shown, indices } = this;
    let [wanted, missing] = [0, false];
    this.forEachInView(culling, 0, (i) => {
      wanted++;
      missing ||= !shown[i];
    });
    if (wanted === 0) return 0;
    if (missing || wanted < this.wantedThen * STALE) {
      this.wantedThen = wanted;
      shown.fill(0);
      indices.clear();
      this.forEachInView(culling, MARGIN, (i) => {
        shown[i] = 1;
        indices.keep(clusters[i].start, clusters[i].end);
      });
    }
    indices.show();
    return wanted;
  }

  private showTriangles(culling: Culling, occlusion: Occlusion): number {
    const { clusters, indices, looks } = this;
    const inTube = looks.length > 1 ? culling.inTube : undefined;
    const thinned: [cluster: Cluster, among: number][] = [];
    let wanted = 0;
    this.wantedThen = Infinity;
    indices.clear();
    this.forEachInView(culling, 0, (i, nearGroup) => {
      const { centre, radius } = clusters[i];
      const among = occlusion.holding(centre, -radius, nearGroup);
      if (occlusion.holding(centre, radius, among) !== 0) return;
      wanted++;
      if (inTube?.(centre, radius)) thinned.push([clusters[i], among]);
      else this.keepSeen(clusters[i], occlusion, among);
    });
    const solid = inTube ? indices.length : 0;
    for (const [cluster, among] of thinned) this.keepSeen(cluster, occlusion, among);
    indices.show(looks[0].mesh, solid);
    if (inTube) indices.show(looks[1].mesh, 0, solid);
    return wanted;
  }

  /** `visit` is also given the hidden volumes that come near. */
  private forEachInView(
    culling: Culling | undefined,
    margin: number,
    visit: (cluster: number, among: number) => void,
  ): void {
    const { absent, clusters } = this;
    const occlusion = culling?.occlusion;
    for (const { first, end, proxy, spread } of this.groups) {
      if (culling && !isInView(proxy, culling, margin + spread)) continue;
      const among = occlusion?.holding(proxy.centre, -proxy.radius - spread) ?? 0;
      if (occlusion?.holding(proxy.centre, proxy.radius + spread, among)) continue;
      for (let i = first; i < end; i++)
        if (!absent?.[i] && (!culling || isInView(clusters[i], culling, margin))) visit(i, among);
    }
  }

  /** Leaves out the triangles that look away, and those in one of the volumes `among`. */
  private keepSeen({ start, end, normal }: Cluster, occlusion: Occlusion, among: number): void {
    const { indices } = this;
    if (among === 0 && normal !== ZERO) {
      indices.keep(start, end);
      return;
    }
    for (let at = start; at < end; at += 3) {
      this.readCorner(A, at);
      this.readCorner(B, at + 1);
      this.readCorner(C, at + 2);
      if (normal === ZERO && !showsFront(occlusion.eye)) continue;
      if (occlusion.holding(C, 0, occlusion.holding(B, 0, occlusion.holding(A, 0, among))) === 0)
        indices.keep(at, at + 3);
    }
  }

  private readCorner(into: Vector, at: number): void {
    const { positions } = this;
    const first = 3 * this.indices.all[at];
    assign(into, positions[first], positions[first + 1], positions[first + 2]);
  }
}

// Written out, since every curved triangle asks on every frame.
function showsFront({ x, y, z }: Vector): boolean {
  const nx = (B.y - A.y) * (C.z - A.z) - (B.z - A.z) * (C.y - A.y);
  const ny = (B.z - A.z) * (C.x - A.x) - (B.x - A.x) * (C.z - A.z);
  const nz = (B.x - A.x) * (C.y - A.y) - (B.y - A.y) * (C.x - A.x);
  return nx * (x - A.x) + ny * (y - A.y) + nz * (z - A.z) > 0;
}
