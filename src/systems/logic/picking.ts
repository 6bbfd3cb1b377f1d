import { holds } from '../../ecs/condition';
import type { Columns, Ids } from '../../ecs/registry';
import { checksumOf } from '../../formats/checksum';
import { Random } from '../../math/random';
import type { World } from '../../world/world';

/**
 * Sets one flag of each picker that has none set. It leaves the world's generator alone, since a restart does not wind
 * that back. The names go into the choice so that two pickers do not choose alike.
 */
export function pick(ids: Ids, { picker }: Columns<'picker'>, world: Pick<World, 'flags' | 'seed'>): void {
  for (const id of ids) {
    const flags = picker.flags[id];
    if (flags.length === 0 || flags.some((flag) => world.flags.has(flag))) continue;
    const random = new Random(world.seed ^ parseInt(checksumOf(flags), 16));
    world.flags.add(flags[random.below(flags.length)]);
  }
}

/** They go at once, with their children, so that a name leads the other systems to the variant that stays. */
export function removeVariants(
  ids: Ids,
  { variant, parent }: Columns<'variant' | 'parent'>,
  world: Pick<World, 'flags' | 'destroy' | 'flushRemovals' | 'having' | 'named' | 'serialOf' | 'survivor'>,
): void {
  const unwanted = ids.filter((id) => !holds(variant.when[id], world.flags));
  if (unwanted.length === 0) return;
  for (const id of unwanted) world.destroy(id);
  world.flushRemovals();
  for (const id of world.having('parent')) {
    const above = world.named(parent.name[id]);
    if (above === undefined || world.survivor(world.serialOf(above)) === undefined) world.destroy(id);
  }
  world.flushRemovals();
}
