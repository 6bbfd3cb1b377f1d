import type { Step } from '../../src/document/route';
import { Random } from '../../src/math/random';
import { Autopilot } from '../../src/sim/autopilot/autopilot';
import type { Game } from '../../src/sim/game';
import { drive } from '../../src/sim/pilot';
import { Guide } from '../../src/sim/replay/guide';
import { hashWorld } from '../../src/world/hash';
import { sharedHavok } from '../support/havok';
import { ECHO_LEVEL, SWAP_LEVEL } from '../support/machine-levels';
import { machine, MACHINES, parked } from '../support/machines';
import { start } from '../support/start';
import { checkLevel, warningsOf } from '../support/stock';
import { crate, FLOOR, levelOf } from '../support/trial';

function fly(game: Game, pilot: Autopilot, ticks?: number): void {
  drive(game, pilot, ticks, (intent) => game.step(intent));
}

describe.each([SWAP_LEVEL, ECHO_LEVEL])('$name', (given) => {
  const level = checkLevel(given, 'level');

  test('has nothing to warn of', () => {
    expect(warningsOf(level, 'level')).toEqual([]);
  });

  test.each([undefined, 1, 2, 3])('is won by its route, with sloppy seed %s', (seed) => {
    const { game } = start(level);
    const autopilot = new Autopilot(level.route, seed);
    fly(game, autopilot);
    expect([game.world.outcome, game.restarts]).toEqual(['won', level.echoes ? 2 : 0]);
  });

  test.each([100, 250, 400])('is won by an autopilot that takes over at tick %d', (ticks) => {
    const { game } = start(level);
    fly(game, new Autopilot(level.route), ticks);
    fly(game, new Autopilot(level.route));
    expect(game.world.outcome).toBe('won');
  });

  test('is shown to the end by "Show me"', async () => {
    const { game } = start(level);
    const guide = new Guide(await sharedHavok(), game);
    for (let tick = 0; tick < 300; tick++) guide.follow(game);
    guide.dispose();
    expect(guide.events.at(-1).type).toBe('won');
    expect(guide.track.at(guide.last).machine.name).toBe(level.echoes ? 'walker' : 'cube');
  });
});

test.each([
  ['goes on after a loss in the step before an echo', [], 'won'],
  ['ends at a loss in an earlier step', [{ do: 'wait', seconds: 1 }], 'lost'],
] as const)('a route %s', (_name, between, outcome) => {
  const level = levelOf(
    [
      FLOOR,
      machine('cube', 'player', [0, 0, 0]),
      { prefab: 'furnace', position: [0, 1, 4] },
      { prefab: 'plate', position: [0, 0.05, 3], plate: { sets: 'held' } },
      { prefab: 'goal', position: [4, 1, 0], volume: { when: 'held' } },
    ],
    { echoes: 1 },
  );
  const steps: Step[] = [{ do: 'dash', to: [0, 0.5, 9] }, ...between, { do: 'echo' }, { do: 'go', to: [4, 0.5, 0] }];
  for (const seed of [undefined, 1]) {
    const { game } = start(level);
    fly(game, new Autopilot([{ steps }], seed));
    expect(game.world.outcome).toBe(outcome);
  }
});

test.each([1, 2])('a crowd of machines and echoes goes on exactly after a rewind and a load (seed %d)', (seed) => {
  const others = MACHINES.map((prefab, i) => parked(prefab, prefab, [2.5 * i - 7, 0, 3]));
  const entities = [FLOOR, machine('cube', 'player', [0, 0, 0]), crate(5, [1.5, 0.5, 0]), ...others];
  const level = levelOf(entities, { echoes: 3, hopOut: { prefab: 'cube' } });
  const [{ game }, loaded, random] = [start(level), start(level).game, new Random(seed)];
  const intents = Array.from({ length: 50 }, (_, turn) => {
    const held = game.rules.actions.masks([turn % 12 === 11 ? 'echo' : ['swap', 'jump', 'fire'][random.below(3)]]);
    const intent = { right: random.between(-1, 1), forward: random.between(-0.5, 1), yaw: 0, pitch: 0, held: 0 };
    return [{ ...intent, held }, ...Array.from({ length: 9 }, () => intent)];
  }).flat();
  const hashes = intents.map((intent) => (game.step(intent), hashWorld(game.world)));
  for (const from of [485, 365, 130]) {
    game.rewind(game.world.tick - from);
    loaded.load(JSON.parse(JSON.stringify(game.save())));
    for (const each of [game, loaded]) {
      for (const intent of intents.slice(from)) each.step(intent);
      expect(hashWorld(each.world)).toBe(hashes.at(-1));
    }
  }
});
