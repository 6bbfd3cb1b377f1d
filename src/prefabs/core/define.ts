import type { Prefab } from '../../world/prefab';

/** Checks a prefab's components and fields at compile time. The level that lists it checks what it extends. */
export function definePrefab<const Parent extends string = never>(prefab: Prefab<Parent>): Prefab<NoInfer<Parent>> {
  return prefab;
}
