import type { Placement } from '../world/prefab';
import type { SavedEntity } from '../world/saved-entity';

/**
 * The serial number that a save's first placement was given. Placements are spawned in order, but the first few may
 * be gone, so this is the alignment at which every surviving entity has its placement's name and prefab.
 */
export function firstSerialOf(placements: readonly Placement[], saved: readonly SavedEntity[]): number {
  const oldest = saved.at(0)?.serial ?? 1;
  const fits = (first: number): boolean =>
    saved.every(({ serial, name, prefab, components }) => {
      const placement = placements.at(serial - first);
      // A restart may spawn the player as another prefab, if a mechanic says so.
      return !placement || (placement.name === name && (placement.prefab === prefab || 'player' in components));
    });
  for (let first = oldest; first > oldest - placements.length; first--) if (fits(first)) return first;
  return oldest;
}
