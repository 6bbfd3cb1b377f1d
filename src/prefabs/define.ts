import type { Prefab } from '../world/prefab';

/** Checks a prefab's components and fields at compile time. */
export function definePrefab(prefab: Prefab): Prefab {
  return prefab;
}
