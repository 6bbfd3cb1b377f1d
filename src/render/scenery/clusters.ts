import { addScaled, distance, dot, mix, vector, ZERO, type Vector } from '../../math/vector';
import type { Sheet } from '../geometry/sheet';
import type { InTube } from '../materials/see-through';
import type { Occlusion } from './occlusion';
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

/** The corners of a sheet's triangles, tile by tile. */
function tilesOf({ vertices, triangles }: Sheet): number[][] {
  const origin = vertices[0].position;
  const side = Math.max(TILE, distance(origin, vertices[vertices.length - 1].position) / MOST_TILES);
  if (vertices.every(({ position }) => distance(position, origin) < side)) return [triangles];
  const tiles = new Map<number, number[]>();
  const place = (along: number): number => Math.trunc(along / side) & 1023;
  for (let i = 0; i < triangles.length; i += 3) {
    const { x, y, z } = vertices[triangles[i]].position;
    const key = place(x - origin.x) | (place(y - origin.y) << 10) | (place(z - origin.z) << 20);
    const tile = tiles.get(key) ?? [];
    if (tile.push(triangles[i], triangles[i + 1], triangles[i + 2]) === 3) tiles.set(key, tile);
  }
  return [...tiles.values()];
}

function clusterOf(
  sheet: Sheet,
  corners: readonly number[],
  start: number,
  zones: readonly number[],
  part: number,
): Cluster {
  const { vertices, grain } = sheet;
  const { position, normal } = vertices[corners[0]];
  const [low, high] = [vector(position.x, position.y, position.z), vector(position.x, position.y, position.z)];
  const within = [zones[corners[0]]];
  let bend = 0;
  for (let i = 1; i < corners.length; i++) {
    const {
      position: { x, y, z },
      normal: own,
    } = vertices[corners[i]];
    if (x < low.x) low.x = x;
    if (y < low.y) low.y = y;
    if (z < low.z) low.z = z;
    if (x > high.x) high.x = x;
    if (y > high.y) high.y = y;
    if (z > high.z) high.z = z;
    bend += Math.abs(own.x - normal.x) + Math.abs(own.y - normal.y) + Math.abs(own.z - normal.z);
    if (zones[corners[i]] !== within[0] && !within.includes(zones[corners[i]])) within.push(zones[corners[i]]);
  }
  const isFlat = bend < 1e-6 * corners.length;
  return {
    start,
    end: start + corners.length,
    part,
    zones: within,
    centre: mix(low, high, 0.5),
    radius: distance(low, high) / 2,
    grain,
    normal: isFlat ? normal : ZERO,
    depth: isFlat ? dot(normal, position) : -1,
  };
}

/** Reorders a sheet's triangles into clusters, for a mesh that already has `first` indices. `zones` has each vertex's. */
export function cluster(sheet: Sheet, first: number, zones: readonly number[], part = 0): Cluster[] {
  if (sheet.triangles.length === 0) return [];
  const tiles = tilesOf(sheet);
  if (tiles.length > 1) sheet.triangles = ([] as number[]).concat(...tiles);
  const clusters: Cluster[] = [];
  for (const corners of tiles) clusters.push(clusterOf(sheet, corners, clusters.at(-1)?.end ?? first, zones, part));
  // Judged tile by tile, a large thing far away would have holes.
  const whole = clusters.reduce(
    (most, each) => Math.max(most, distance(clusters[0].centre, each.centre) / 2 + each.radius),
    0,
  );
  for (const each of clusters) each.grain ??= whole;
  return clusters;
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
  /** With it, triangles are culled one by one. */
  occlusion?: Occlusion;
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
