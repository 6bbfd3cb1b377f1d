import type { Driver } from '../components/core/player';
import { shy, spawner, stray, tally } from '../components/strays';
import type { Names } from '../ecs/registry';
import { strayRoute, type StraySteps } from '../routes/strays';
import type { Problem, ResolvedLevel, Spawnable } from '../rules/checks';
import { defineMechanic } from '../rules/mechanic';
import { catching, streaks } from '../systems/strays/catching';
import { fleeing } from '../systems/strays/fleeing';
import { noticing } from '../systems/strays/noticing';
import { fieldSpawn, setUpFields } from '../systems/strays/spawning';
import { starting } from '../systems/strays/starting';
import { wandering } from '../systems/strays/wandering';
import type { Located } from '../world/events';
import { override } from '../world/prefab';
import * as prefabs from '../prefabs/strays';

const COMPONENTS = { stray, shy, spawner, tally };
type Added = typeof COMPONENTS;

declare module '../ecs/registry' {
  interface StockComponents extends Added {}
  interface StockPrefabs extends Names<'stray' | 'shy-stray' | 'stray-spawner'> {}
  interface Steps extends StraySteps {}
  interface Events {
    /** A stray was caught, the latest of `streak` in quick succession. */
    collected: Located & Driver & { streak: number };
    /** A calm shy stray noticed a player. */
    startled: Located;
  }
  interface ReportedFields {
    /** For a stray. */
    caught?: boolean;
    /** For a shy stray. */
    mood?: string;
    /** For a player that keeps one. */
    score?: number;
  }
}

function findBackwardSpeeds({ place, values }: Spawnable): Problem[] {
  const { slowest = 0, fastest = 0 } = override(stray.initial, values.stray ?? {});
  if (slowest <= fastest) return [];
  return [{ place: `${place}.stray.slowest`, fault: `must be at most stray.fastest (${fastest}), but is ${slowest}` }];
}

function findMisusedField({ place, values }: Spawnable, level: ResolvedLevel): Problem[] {
  if (!values.spawner) return [];
  const fault = 'would make the field itself a stray; set it on a prefab, and name that in spawner.prefab';
  if (values.stray) return [{ place: `${place}.stray`, fault }];
  if (!level.isPlayer(values.spawner.prefab)) return [];
  return [{ place: `${place}.spawner.prefab`, fault: 'names a player, which cannot be a stray' }];
}

function checkLevel(resolved: ResolvedLevel): Problem[] {
  const { level, prefabs: flat, placed } = resolved;
  const own = Object.keys(level.prefabs ?? {}).map((name) => ({
    place: `prefabs.${name}`,
    values: flat.get(name) ?? {},
  }));
  return [
    ...placed.flatMap((thing) => findMisusedField(thing, resolved)),
    ...[...own, ...placed.filter((_, index) => level.entities[index].stray)].flatMap(findBackwardSpeeds),
  ];
}

/** Crowds of robots that wander over a field until a player catches them. */
export const strays = defineMechanic({
  components: COMPONENTS,
  prefabs: { stray: prefabs.stray, 'shy-stray': prefabs.shyStray, 'stray-spawner': prefabs.straySpawner },
  systems: [
    // Catching and fleeing read the grid that wandering builds.
    { name: 'wandering', with: ['stray'], before: 'volumes', run: wandering },
    { name: 'streaks', with: ['tally'], before: 'volumes', run: streaks },
    { name: 'catching', with: ['stray'], before: 'volumes', run: catching },
    { name: 'fleeing', with: ['shy'], before: 'volumes', run: fleeing },
    { name: 'noticing strays', with: ['shy'], during: 'volumes', run: noticing },
    // A field keeps clear of the strays that are there, so those must have started.
    {
      name: 'starting',
      with: ['stray'],
      after: 'goals',
      setup: starting,
      run: (ids, columns, _dt, world) => starting(ids, columns, world),
    },
    {
      name: 'field spawn',
      with: ['spawner'],
      after: 'goals',
      setup: (ids, columns, world) => world.solids.whileStill(() => setUpFields(ids, columns, world)),
      run: (ids, columns, dt, world) => world.solids.whileStill(() => fieldSpawn(ids, columns, dt, world)),
    },
  ],
  route: strayRoute,
  checkLevel,
});
