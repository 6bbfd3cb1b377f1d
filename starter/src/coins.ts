import { defineComponent, defineMechanic, definePrefab, math } from 'offcut';
import type { Columns, Ids, Triple, World } from 'offcut';

/** A component marks a kind of thing, and may hold data. A volume notices when a player is in it. */
const coin = defineComponent({ needs: ['volume'] });

export const coinPrefabs = {
  coin: definePrefab({
    size: [0.8, 0.8, 0.8],
    coin: {},
    spin: [0, 140, 0],
    renderable: { shape: 'coin', material: 'marking', color: '#ffc53d' },
  }),
};

// This gives the new names their types, in levels, systems and views.
declare module 'offcut' {
  interface OwnComponents {
    coin: typeof coin;
  }
  interface OwnPrefabs {
    coin: true;
  }
  interface OwnEvents {
    pocketed: { point: Triple };
  }
}

/** A system runs each tick. This one takes the coins that are touched, and sets the flag `paid` once none is left. */
export function collecting(
  ids: Ids,
  { volume, position }: Columns<'volume' | 'position'>,
  _dt: number,
  world: Pick<World, 'destroy' | 'emit' | 'flags'>,
): void {
  if (ids.length === 0) world.flags.add('paid');
  for (const id of ids) {
    if (!volume.occupied[id]) continue;
    world.emit({ type: 'pocketed', point: math.getTriple(position, id) });
    world.destroy(id);
  }
}

export const coins = defineMechanic({
  components: { coin },
  prefabs: coinPrefabs,
  // The view says how this shape looks.
  shapes: ['coin'],
  systems: [{ name: 'collecting', with: ['coin'], after: 'volumes', run: collecting }],
});
