import { MeshData } from '../geometry/mesh-data';
import type { Surface } from '../materials/looks';
import type { Cluster } from './clusters';

/** The lit vertices of one part or of many, under the names of the meshes that they go into. */
export interface BakedPart {
  groups: Map<string, { zone: number; surface: Surface; seeThrough?: boolean; data: MeshData; clusters: Cluster[] }>;
  /** The same shapes with no detail, for a shadow map. */
  casting: MeshData;
}

export function emptyBake(): BakedPart {
  return { groups: new Map(), casting: new MeshData() };
}

/** Adds one to the other as part number `part`, and leaves it as it was. */
export function appendBake(from: BakedPart, into: BakedPart, part: number): void {
  for (const [name, { data, clusters, ...kind }] of from.groups) {
    const group = into.groups.get(name) ?? { ...kind, data: new MeshData(), clusters: [] };
    into.groups.set(name, group);
    const first = group.data.indices.length;
    for (const each of clusters)
      group.clusters.push({ ...each, part, start: each.start + first, end: each.end + first });
    group.data.append(data);
  }
  into.casting.append(from.casting);
}
