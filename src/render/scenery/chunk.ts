import type { Material } from '@babylonjs/core/Materials/material';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { distance, type Vector } from '../../math/vector';
import { twinOf } from '../geometry/to-mesh';
import { ORDER } from '../order';
import { groupsOf, isInView, type ClusterGroup, type Cluster, type Culling } from './clusters';
import type { Facing } from './facing';
import { Scissor } from './scissor';

/** In metres. */
const MARGIN = 0.7;
const STALE = 0.8;

/** One merged mesh, whose index buffer is rewritten to hold just the clusters in view. */
export class Chunk {
  readonly low: Vector;
  readonly high: Vector;
  /** The zones that any of its clusters is in. */
  private readonly reach: readonly number[];
  private readonly groups: readonly ClusterGroup[];
  /** The mesh, and then any solid twin of it, which shares its buffers. One shows at a time. */
  private readonly looks: { mesh: Mesh; scissor: Scissor }[];
  private indexCount: number;
  private readonly all: Uint32Array;
  private readonly kept: Uint32Array;
  private readonly shown: Uint8Array;
  /** How many clusters were in view at the last upload. */
  private wantedThen = Infinity;
  /** Where the eye was, if the last upload left out the triangles that faced away from it. */
  private eyeThen: Vector | undefined;
  /** 1 for each cluster whose part is left out, once any has been. */
  private absent: Uint8Array | undefined;

  constructor(
    private readonly mesh: Mesh,
    private readonly zone: number,
    private readonly order: number,
    readonly clusters: readonly Cluster[],
    indices: readonly number[],
    private readonly facing?: Facing,
    solid?: Material,
  ) {
    ({ minimum: this.low, maximum: this.high } = mesh.getBoundingInfo());
    this.reach = [...new Set(clusters.flatMap(({ zones }) => zones))];
    this.groups = groupsOf(clusters);
    this.indexCount = indices.length;
    this.all = Uint32Array.from(indices);
    this.kept = this.all.slice();
    this.shown = new Uint8Array(clusters.length).fill(1);
    mesh.setIndices(this.kept, null, true);
    const meshes = solid ? [mesh, twinOf(mesh, solid)] : [mesh];
    // Once it has fewer indices than its mesh, a submesh no longer borrows the mesh's bounds.
    for (const each of meshes) each.subMeshes[0].setBoundingInfo(mesh.getBoundingInfo());
    this.looks = meshes.map((each) => ({ mesh: each, scissor: new Scissor(each) }));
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
    const { clusters, shown, looks } = this;
    this.hide();
    if (culling && !this.reach.some((each) => culling.sight.seesBox(each, this))) return 0;

    const inTube = looks.length > 1 ? culling?.inTube : undefined;
    const used = culling?.wholeMeshes ? undefined : culling;
    let [wanted, missing, isThinned] = [0, this.hasMoved(culling), !inTube];
    this.forEachInView(used, 0, (i) => {
      wanted++;
      missing ||= !shown[i];
      isThinned ||= inTube?.(clusters[i].centre, clusters[i].radius) ?? true;
    });
    // An upload stalls the frame, so each takes in a margin, and lasts until something is missing or much is spare.
    if (wanted > 0 && (missing || wanted < this.wantedThen * STALE)) {
      this.upload(used);
      this.wantedThen = wanted;
    }
    const { mesh, scissor } = looks[isThinned ? 0 : 1];
    mesh.isVisible = wanted > 0 && this.indexCount > 0;
    mesh.subMeshes[0].indexCount = this.indexCount;
    mesh.alphaIndex = this.order + (culling?.sight.zone === this.zone ? 0 : ORDER.elsewhere);
    scissor.to = culling?.crops ? culling.sight.partShowing(this.reach) : undefined;
    return wanted;
  }

  private forEachInView(culling: Culling | undefined, margin: number, visit: (cluster: number) => void): void {
    const { absent, clusters } = this;
    for (const { first, end, proxy, spread } of this.groups) {
      if (culling && !isInView(proxy, culling, margin + spread)) continue;
      for (let i = first; i < end; i++)
        if (!absent?.[i] && (!culling || isInView(clusters[i], culling, margin))) visit(i);
    }
  }

  private hasMoved(culling: Culling | undefined): boolean {
    if (!this.eyeThen) return false;
    return !culling?.backFaces || culling.wholeMeshes || distance(culling.sight.eye, this.eyeThen) > MARGIN;
  }

  private upload(culling: Culling | undefined): void {
    const { mesh, clusters, shown, all, kept, facing } = this;
    const eye = facing && culling?.backFaces ? { ...culling.sight.eye } : undefined;
    this.eyeThen = eye;
    let length = 0;
    shown.fill(0);
    this.forEachInView(culling, MARGIN, (i) => {
      shown[i] = 1;
      for (let at = clusters[i].start; at < clusters[i].end; at += 3) {
        if (eye && !facing?.shows(at, eye, MARGIN)) continue;
        for (let corner = at; corner < at + 3; corner++) kept[length++] = all[corner];
      }
    });
    // The mesh's own method would make a new submesh, and have its material set up again.
    const buffer = mesh.geometry?.getIndexBuffer();
    if (buffer && length > 0) mesh.getEngine().updateDynamicIndexBuffer(buffer, kept.subarray(0, length));
    this.indexCount = length;
  }
}
