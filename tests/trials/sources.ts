// The built-in levels that have records, read from their own files rather than from the game's listing.
import type { Level } from '../../src/document/level';
import type { Route } from '../../src/document/route';
import { checksumOf } from '../../src/formats/checksum';
import type { Havok } from '../../src/physics/havok';
import { Autopilot } from '../../src/sim/autopilot/autopilot';
import { playUntilOver } from '../../src/sim/pilot';
import { geometriesOf } from '../soak/stock-models';
import { GAME, newGame, STORY } from '../support/stock';
import type { TrialModule } from './proof';

export const SETS = Object.keys(GAME.sets ?? {});

export async function readSet(set: string): Promise<[id: string, TrialModule][]> {
  const { default: levels } = (await import(`../../src/levels/trials/${set}/index.ts`)) as { default: object };
  return Promise.all(
    Object.keys(levels).map(async (id): Promise<[string, TrialModule]> => [
      id,
      (await import(`../../src/levels/trials/${set}/${id}.ts`)) as TrialModule,
    ]),
  );
}

async function readFastest(set: string): Promise<{ id: string; level: Level; fastest: Route }[]> {
  if (set !== 'story')
    return (await readSet(set)).map(([id, { default: level, runs }]) => ({
      id,
      level,
      fastest: [{ steps: runs.fastest }],
    }));
  return Promise.all(
    STORY.map(async ({ id, load }) => ({
      id,
      level: (await load()).default,
      fastest: ((await import(`../../src/levels/${id}/fastest.ts`)) as { fastest: Route }).fastest,
    })),
  );
}

/** What the game should list of a set's levels. Throws if a fastest run does not win. */
export async function listingOf(havok: Havok, set: string): Promise<Record<string, object>> {
  const listing: Record<string, object> = {};
  for (const { id, level, fastest } of await readFastest(set)) {
    const game = newGame(havok, level, undefined, await geometriesOf(level));
    playUntilOver(game, new Autopilot(fastest), undefined, (intent) => game.step(intent));
    const { outcome, tick } = game.world;
    game.dispose();
    if (outcome !== 'won') throw new Error(`The fastest run of ${id} does not win.`);
    listing[id] = { name: level.name, bestTicks: tick, checksum: checksumOf(level) };
  }
  return listing;
}
