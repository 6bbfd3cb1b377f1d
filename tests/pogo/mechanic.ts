import { defineComponent } from '../../src/ecs/component';
import { getTriple, number } from '../../src/ecs/field';
import type { Columns, Ids, Names } from '../../src/ecs/registry';
import { defineMechanic } from '../../src/rules/mechanic';
import type { Located } from '../../src/world/events';
import type { World } from '../../src/world/world';

/** Winds up while `spring` is held, and leaps at up to `speed` m/s when it is let go. */
const pogo = defineComponent({ needs: ['character'], fields: { speed: number(12) }, state: { charge: number(0) } });

function springing(
  ids: Ids,
  { pogo, position, velocity, footing }: Columns<'pogo' | 'position' | 'velocity' | 'footing'>,
  dt: number,
  world: Pick<World, 'held' | 'emit' | 'targetOf'>,
): void {
  for (const id of ids) {
    if (world.held(id, 'spring')) {
      pogo.charge[id] = Math.min(1, pogo.charge[id] + dt);
    } else if (pogo.charge[id] > 0 && footing.grounded[id]) {
      velocity.y[id] = pogo.speed[id] * pogo.charge[id];
      pogo.charge[id] = footing.grounded[id] = 0;
      world.emit({ type: 'sprung', target: world.targetOf(id), point: getTriple(position, id) });
    }
  }
}

declare module '../../src/ecs/registry' {
  interface StockComponents {
    pogo: typeof pogo;
  }
  interface StockPrefabs extends Names<'pogo'> {}
  interface Actions extends Names<'spring'> {}
  interface Shapes extends Names<'pogo'> {}
  interface Steps {
    bounce: object;
  }
  interface Events {
    sprung: Located;
  }
}

export const pogoMechanic = defineMechanic({
  components: { pogo },
  prefabs: { pogo: { size: [0.5, 1.6, 0.5], pogo: {}, renderable: { shape: 'pogo', material: 'paint' } } },
  actions: { spring: { label: 'Spring', keys: ['KeyB'], pad: ['PadX'] } },
  shapes: ['pogo'],
  systems: [{ name: 'springing', with: ['pogo'], before: 'movement', run: springing }],
  machines: { pogo: { with: 'pogo' } },
  route: {
    steps: {
      bounce: {
        fields: {},
        *run({ world, player }) {
          while (world.columns.pogo.charge[player] < 1) yield { hold: ['spring'] };
          do yield {};
          while (!world.columns.footing.grounded[player]);
        },
      },
    },
  },
});
