import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { HeadlessEngine } from '../../bench/simulation/headless-engine';
import { HEADLESS_VIEWS } from '../../bench/simulation/rendered-game';
import type { Session } from '../../src/app/session/session';

import type { Intent } from '../../src/components/core/intent';
import type { Quality } from '../../src/formats/settings';

import { Random } from '../../src/math/random';
import { finish } from '../../src/math/task';
import { PRESETS } from '../../src/render/presets';
import { loadShading } from '../../src/render/shading';
import { Stage } from '../../src/render/stage';

import { hashWorld } from '../../src/world/hash';
import { sharedHavok } from '../support/havok';
import { Meddler } from '../support/meddler';
import { Onlookers } from '../support/onlookers';
import { startSession } from '../support/session';
import { actionBits, LEVEL_IDS, loadBuiltIn, newGame } from '../support/stock';
import { crate, cube, FLOOR } from '../support/trial';

/** From a checkpoint, with the hash that it ended on. */
interface Visit {
  checkpoint: number;
  intents: Intent[];
  hash: string;
}

const ROUTE_TICKS = 180;
const RANDOM_TICKS = 60;
/** Nobody sees the picture, and painting and baking it finely would take most of the time. */
const ROUGH = { textureSize: 16, detail: { cell: 50, floorCell: 50, leastRound: 1, sides: 4, lowPoly: true } };

beforeAll(() => {
  const read = (file: unknown): Buffer => readFileSync(join(__dirname, '..', '..', 'assets', 'models', String(file)));
  jest
    .spyOn(globalThis, 'fetch')
    .mockImplementation((file) => Promise.resolve(new Response(new Uint8Array(read(file)))));
});

/** Follows the route and then meddles. The costlier prying comes in between, so that what it disturbed has time to show. */
function visit(session: Session, checkpoint: number, onlookers: Pick<Onlookers, 'tick' | 'pry'>): Visit {
  const { game, autopilot } = session;
  const meddler = new Meddler(new Random(checkpoint));
  const intents: Intent[] = [];
  const step = (intent: Intent): void => {
    intents.push(intent);
    session.step(intent);
    onlookers.tick();
  };
  game.chooseCheckpoint(checkpoint);
  step({ ...game.idle(), held: actionBits(['restart']) });
  for (let tick = 0; tick < ROUTE_TICKS; tick++) step(autopilot.next(game) ?? game.idle());
  onlookers.pry();
  for (let tick = 0; tick < RANDOM_TICKS; tick++) step(meddler.next(game));
  return { checkpoint, intents, hash: hashWorld(game.world) };
}

/** The hash that the same intents give in a game that nothing else reads. */
async function undisturbed({ game: { level, geometries } }: Session, { checkpoint, intents }: Visit): Promise<string> {
  const game = newGame(await sharedHavok(), level, 1, geometries);
  game.chooseCheckpoint(checkpoint);
  for (const intent of intents) game.step(intent);
  const hash = hashWorld(game.world);
  game.dispose();
  return hash;
}

const SAMPLES: [string, Quality, number][] = [
  ['works', 'basic', 1],
  ['yard', 'medium', 0],
  ['roundup', 'basic', 8],
  ['watchhouse', 'basic', 1],
  ['skyline', 'high', 8],
];

test.each(SAMPLES.filter(([id]) => LEVEL_IDS.includes(id)))(
  'nothing that reads %s changes a hash, drawn on %s',
  async (id, quality, checkpoint) => {
    const session = startSession((await loadBuiltIn(id))!);
    const { world } = session.game;
    const [engine, onlookers] = [new HeadlessEngine(), new Onlookers(await sharedHavok(), session, new Random(1))];
    const preset = { ...PRESETS[quality], ...ROUGH };
    const stage = new Stage({
      engine,
      preset,
      shading: await loadShading(preset),
      look: world.environment,
      world,
      views: HEADLESS_VIEWS,
    });
    finish(await stage.load());
    await stage.warmUp(onlookers.frame());
    onlookers.stage = stage;

    const visited = visit(session, checkpoint, onlookers);
    expect(visited.hash).toBe(await undisturbed(session, visited));
    expect(engine.drawCalls).toBeGreaterThan(30);
    onlookers.dispose();
    engine.dispose();
  },
);

test('an onlooker who touches only Havok is found out', async () => {
  const session = startSession([FLOOR, cube(), crate(10, [0, 500, 30])]);
  const { world } = session.game;
  const pry = (): void => {
    const [, box] = world.having('body');
    world.physics.setWeightless(box, true);
  };
  const visited = visit(session, 0, { tick: () => undefined, pry });
  expect(visited.hash).not.toBe(await undisturbed(session, visited));
});
