import { actionBit } from '../../../src/components/core/actions';
import { Autopilot } from '../../../src/sim/autopilot/autopilot';
import { loopsNamed, tickCues } from '../../audio/heard';
import { start } from '../../support/start';
import { loadBuiltIn } from '../../support/stock';
import { FLOOR, FORWARD } from '../../support/trial';

test('the rotor rises with speed, and skimming the ground makes no footsteps', () => {
  const trial = start([FLOOR, { prefab: 'drone', position: [0, 0.3, 0] }]).idle(1);
  const [hovering] = loopsNamed(trial.world, 'rotor');
  trial.play({ ticks: 60, move: FORWARD, hold: ['down'] });
  expect(loopsNamed(trial.world, 'rotor')[0].pitch).toBeGreaterThan(hovering.pitch);
  expect(trial.ticksOf('footstep')).toEqual([]);
});

test('a drone clicks into another gear, and not into its first', () => {
  const { world } = start([{ prefab: 'drone', position: [0, 3, 0] }]);
  expect(tickCues(world)).toEqual([]);
  world.columns.flight.gear[world.having('flight')[0]]++;
  expect(tickCues(world)).toMatchObject([{ sound: 'gear' }]);
});

test("Round-Up's hayloft has an arrow that is no door, and a bell that opens two", async () => {
  const { game, world } = start((await loadBuiltIn('roundup')) ?? []);
  game.chooseCheckpoint(world.having('checkpoint').indexOf(world.named('hayloft') ?? -1));
  game.step({ ...game.idle(), held: actionBit('restart') });
  const [autopilot, sounds] = [new Autopilot(game.level.route ?? []), [] as string[]];
  while (!world.flags.has('hayloft') && world.tick < 2000) {
    game.step(autopilot.next(game) ?? game.idle());
    sounds.push(...tickCues(world).map(({ sound }) => sound));
  }
  expect(sounds.filter((sound) => ['door', 'bell'].includes(sound))).toEqual(['bell', 'door', 'door']);
});
