import { defineComponent, defineMechanic, definePrefab, field, math } from 'offcut';
import type { Columns, Ids, Triple, World } from 'offcut';

/** Once every gem with the same `sets` is gathered, that flag is set. */
const gem = defineComponent({ needs: ['volume'], fields: { sets: field.text('') } });

const gemPrefabs = {
  // Its box is larger than its picture, so that a near miss counts.
  gem: definePrefab({
    size: [1.2, 1.6, 1.2],
    gem: {},
    spin: [0, 120, 0],
    renderable: { shape: 'gem', material: 'marking', color: '#ffd21f' },
  }),
};

declare module 'offcut' {
  interface OwnComponents {
    gem: typeof gem;
  }
  interface OwnPrefabs {
    gem: true;
  }
  interface OwnEvents {
    gathered: { point: Triple; left: number };
  }
}

export function gathering(
  ids: Ids,
  { gem, volume, position }: Columns<'gem' | 'volume' | 'position'>,
  _dt: number,
  world: Pick<World, 'destroy' | 'emit' | 'flags'>,
): void {
  for (const id of ids.filter((each) => volume.occupied[each])) {
    const left = ids.filter((other) => gem.sets[other] === gem.sets[id] && !volume.occupied[other]).length;
    if (left === 0) world.flags.add(gem.sets[id]);
    world.emit({ type: 'gathered', point: math.getTriple(position, id), left });
    world.destroy(id);
  }
}

/** A restart puts every gem back but keeps the checkpoint's flags, which tell the ones that were gathered. */
export function removeGathered(ids: Ids, { gem }: Columns<'gem'>, world: Pick<World, 'destroy' | 'flags'>): void {
  for (const id of ids) if (world.flags.has(gem.sets[id])) world.destroy(id);
}

export const gems = defineMechanic({
  components: { gem },
  prefabs: gemPrefabs,
  shapes: ['gem'],
  systems: [{ name: 'gathering', with: ['gem'], after: 'volumes', setup: removeGathered, run: gathering }],
});
