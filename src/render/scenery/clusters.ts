import { addScaled, distance, mix, vector, ZERO, type Vector } from '../../math/vector';
import type { Sheet } from '../geometry/sheet';
import type { InTube } from '../materials/see-through';
import type { Sight } from './sight';

/** A run of a mesh's indices that is drawn or left out as one. */
export interface Cluster {
  start: number;
  end: number;
  /** The index of the part that it is a piece of. */
  part: number;
  /** Every zone that it reaches into: a long part may run from one room to the next. */
  zones: readonly number[];
  centre: Vector;
  radius: number;
  /** Stands in for the radius in judging whether it is too small to draw. */
  grain?: number;
  /** If it is flat: the way it faces, and how far along that its plane lies. Otherwise zero, and -1. */
  normal: Vector;
  depth: number;
}

/** Large faces are cut into tiles of this many metres. */
const TILE = 5;
/** A vast one gets larger tiles, at most this many from corner to corner, or culling it would cost more than drawing it. */
const MOST_TILES = 24;

/** Reorders a sheet's triangles into clusters, for a mesh that already has `first` indices. `zones` has each vertex's. */
export function cluster(sheet: Sheet, first: number, zones: readonly number[], part = 0): Cluster[] {
  const { vertices, triangles } = sheet;
  const tiles = new Map<string, number[]>();
  const origin = vertices[0]?.position ?? ZERO;
  const side = Math.max(TILE, distance(origin, vertices.at(-1)?.position ?? ZERO) / MOST_TILES);
  for (let i = 0; i < triangles.length; i += 3) {
    const { x, y, z } = addScaled(vertices[triangles[i]].position, origin, -1);
    const key = [x, y, z].map((along) => Math.trunc(along / side)).join();
    const tile = tiles.get(key) ?? [];
    tile.push(triangles[i], triangles[i + 1], triangles[i + 2]);
    tiles.set(key, tile);
  }
  sheet.triangles = [...tiles.values()].flat();

  let end = first;
  const clusters = [...tiles.values()].map((corners): Cluster => {
    const [low, high] = [vector(Infinity, Infinity, Infinity), vector(-Infinity, -Infinity, -Infinity)];
    const { position, normal } = vertices[corners[0]];
    let flat = true;
    for (const corner of corners) {
      const vertex = vertices[corner];
      for (const axis of ['x', 'y', 'z'] as const) {
        low[axis] = Math.min(low[axis], vertex.position[axis]);
        high[axis] = Math.max(high[axis], vertex.position[axis]);
        flat &&= Math.abs(vertex.normal[axis] - normal[axis]) < 1e-6;
      }
    }
    end += corners.length;
    return {
      start: end - corners.length,
      end,
      part,
      zones: [...new Set(corners.map((corner) => zones[corner]))],
      centre: mix(low, high, 0.5),
      radius: distance(low, high) / 2,
      grain: sheet.grain,
      normal: flat ? normal : ZERO,
      depth: flat ? normal.x * position.x + normal.y * position.y + normal.z * position.z : -1,
    };
  });
  // Judged tile by tile, a large thing far away would have holes.
  const [{ centre } = { centre: ZERO }] = clusters;
  const whole = clusters.reduce((most, each) => Math.max(most, distance(centre, each.centre) / 2 + each.radius), 0);
  return clusters.map((each) => ({ ...each, grain: each.grain ?? whole }));
}

export interface Culling {
  sight: Sight;
  /** Whether faces that look away may be left out. */
  backFaces: boolean;
  /** Anything with less radius than this for each metre of distance is too small to draw. */
  smallest: number;
  /** Babylon's wireframe needs every index of a mesh. */
  wholeMeshes: boolean;
  /** Whether the picture is taken from the sight's own eye, so that a zone can be kept to its part of it. */
  crops?: boolean;
  inTube?: InTube;
}

/** With no GPU a triangle costs the same seen or not. A `margin` in metres takes in what is about to come into view. */
export function isInView(cluster: Cluster, { sight, backFaces, smallest }: Culling, margin = 0): boolean {
  const { centre, radius, normal, depth } = cluster;
  const { eye } = sight;
  if (backFaces && normal.x * eye.x + normal.y * eye.y + normal.z * eye.z < depth - margin) return false;
  const x = centre.x - eye.x;
  const y = centre.y - eye.y;
  const z = centre.z - eye.z;
  if ((cluster.grain ?? radius) < smallest * (Math.sqrt(x * x + y * y + z * z) - margin)) return false;
  for (const zone of cluster.zones) if (sight.seesBall(zone, centre, radius + margin)) return true;
  return false;
}

/** Neighbours in a mesh's list of clusters, which one test can rule out together. */
export interface ClusterGroup {
  first: number;
  end: number;
  /** Stands in for any of them, when tested with `spread` more margin. */
  proxy: Cluster;
  spread: number;
}

/** The most clusters in a group, and the most metres between its first and any other. */
const GROUP = { clusters: 24, reach: 8 };

export function groupsOf(clusters: readonly Cluster[]): ClusterGroup[] {
  const groups: ClusterGroup[] = [];
  for (let first = 0, end = 0; first < clusters.length; first = end) {
    const last = Math.min(clusters.length, first + GROUP.clusters);
    do end++;
    while (end < last && distance(clusters[end].centre, clusters[first].centre) < GROUP.reach);
    const members = clusters.slice(first, end);
    const centre = members.reduce((sum, each) => addScaled(sum, each.centre, 1 / members.length), ZERO);
    const most = (measure: (each: Cluster) => number): number => Math.max(...members.map(measure));
    const proxy = {
      start: 0,
      end: 0,
      part: 0,
      zones: [...new Set(members.flatMap(({ zones }) => zones))],
      centre,
      radius: most(({ radius }) => radius),
      grain: most(({ grain, radius }) => grain ?? radius),
      normal: ZERO,
      depth: -1,
    };
    groups.push({ first, end, proxy, spread: most((each) => distance(each.centre, centre)) });
  }
  return groups;
}
