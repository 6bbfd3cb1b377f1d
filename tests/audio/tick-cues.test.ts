import { loopsOf } from '../../src/audio';
import { bedOf, Calls } from '../../src/audio/ambience';
import { TickCues } from '../../src/audio/tick-cues';
import { actionBit } from '../../src/components/core/actions';
import { loadBuiltIn } from '../../src/levels';
import { ZERO } from '../../src/math/vector';
import { Autopilot } from '../../src/sim/autopilot/autopilot';
import type { Placement } from '../../src/world/prefab';
import { start } from '../support/start';

const FLOOR: Placement = { prefab: 'block', position: [0, -0.5, 0], size: [60, 1, 60] };

function heard(placements: Placement[], ticks: number, step = {}): string[] {
  const [trial, cues, sounds] = [start(placements), new TickCues(), [] as string[]];
  trial.play({ ticks, ...step }, () => sounds.push(...cues.after(trial.world, 1 / 60).map(({ sound }) => sound)));
  return sounds;
}

test('a crate splashes once as it falls into water, and not beside it', () => {
  const drop = (x: number): string[] =>
    heard(
      [
        FLOOR,
        { prefab: 'water', position: [0, 1, 0] },
        { prefab: 'crate', position: [x, 4, 0] },
        { prefab: 'cube', position: [20, 0.5, 0] },
      ],
      70,
    ).filter((sound) => sound === 'splash');
  expect([drop(0).length, drop(9).length]).toEqual([1, 0]);
});

test('water laps, and a walker wades through it', () => {
  const pond: Placement[] = [
    FLOOR,
    { prefab: 'water', position: [0, 0.3, 0] },
    { prefab: 'walker', position: [0, 1, -3] },
  ];
  expect(loopsOf(start(pond).world, ZERO).map(({ sound }) => sound)).toContain('water');
  expect(heard(pond, 90, { move: [0, 1] }).filter((sound) => sound === 'splash').length).toBeGreaterThan(1);
});

test('a gate rushes by', () => {
  const ship: Placement = { prefab: 'ship', position: [0, 0, 0], velocity: [0, 0, 40] };
  expect(heard([ship, { prefab: 'gate', position: [0, 0, 15] }], 40)).toEqual(expect.arrayContaining(['gate']));
});

test('a door is heard as one only if it is solid', () => {
  const slide = (prefab: string): string[] => heard([{ prefab, position: [0, 0, 0], door: {} }], 2);
  expect([slide('door'), slide('decor')]).toEqual([['door'], ['swish']]);
});

test('a bell rings once, for its own flag', () => {
  const ring = (sets: string): string[] =>
    heard(
      [
        { prefab: 'drone', position: [0, 3, 0] },
        { prefab: 'trigger', position: [0, 3, 0], trigger: { sets } },
        { prefab: 'trigger', position: [0, 50, 0], trigger: { sets: 'noon' }, sound: { loop: 'bell' } },
      ],
      5,
    );
  expect([ring('noon'), ring('night')]).toEqual([['bell'], []]);
});

test("Round-Up's hayloft has an arrow that is no door, and a bell that opens two", async () => {
  const { game, world } = start((await loadBuiltIn('roundup')) ?? []);
  game.chooseCheckpoint(world.having('checkpoint').indexOf(world.named('hayloft') ?? -1));
  game.step({ ...game.idle(), held: actionBit('restart') });
  const [autopilot, cues, sounds] = [new Autopilot(game.level.route ?? []), new TickCues(), [] as string[]];
  while (!world.flags.has('found hayloft') && world.tick < 2000) {
    game.step(autopilot.next(game) ?? game.idle());
    sounds.push(...cues.after(world, 1 / 60).map(({ sound }) => sound));
  }
  expect(sounds.filter((sound) => ['door', 'bell'].includes(sound))).toEqual(['bell', 'door', 'door']);
});

test('a drone clicks into another gear, and not into its first', () => {
  const [{ world }, cues] = [start([{ prefab: 'drone', position: [0, 3, 0] }]), new TickCues()];
  expect(cues.after(world, 1 / 60)).toEqual([]);
  world.columns.flight.gear[world.having('flight')[0]]++;
  expect(cues.after(world, 1 / 60)).toMatchObject([{ sound: 'gear' }]);
});

test('a place calls now and then, and a level with no ambience is silent', () => {
  const minutes = (name: 'watch' | 'none'): string[] => {
    const calls = new Calls();
    return Array.from({ length: 300 }, () => calls.during(1, name, ZERO)).flatMap((cues) =>
      cues.map((cue) => cue.sound),
    );
  };
  expect(new Set(minutes('watch'))).toEqual(new Set(['owl', 'drip']));
  expect(minutes('watch').length).toBeLessThan(40);
  expect([...minutes('none'), ...bedOf('none')]).toEqual([]);
});
