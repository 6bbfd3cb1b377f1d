import { environmentOf } from '../../src/document/environment';
import type { ComponentValues } from '../../src/ecs/registry';
import type { Havok } from '../../src/physics/havok';
import type { Placement } from '../../src/world/prefab';
import { World } from '../../src/world/world';
import { sharedHavok } from './havok';
import { STOCK_PREFABS, STOCK_RULES } from './stock';

let havok: Havok;
const living: World[] = [];

beforeAll(async () => {
  havok = await sharedHavok();
});

afterEach(() => {
  for (const world of living.splice(0)) world.dispose();
});

/** A real world with no schedule, for calling systems by hand. Its entities are numbered from 1. It is freed after the test. */
export class SmallWorld extends World {
  constructor(...entities: (ComponentValues & { name?: string })[]) {
    const prefabs = new Map([...STOCK_PREFABS, ['entity', {}]]);
    const environment = structuredClone(environmentOf({}, STOCK_RULES.environment));
    super({ ...STOCK_RULES, havok, prefabs, environment, schedule: [], seed: 1 });
    living.push(this);
    this.bottom = -30;
    for (const values of entities) this.spawn({ prefab: 'entity', position: [0, 0, 0], ...values } as Placement);
    this.bodies.build();
  }

  get eventTypes(): string[] {
    return this.events.map(({ type }) => type);
  }

  /** Removes what has been destroyed, and gives the ids that are left. */
  endTick(): readonly number[] {
    this.runSystems(0);
    return this.entities.all();
  }
}
