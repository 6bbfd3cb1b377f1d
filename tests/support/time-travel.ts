import { actionBit } from '../../src/components/core/actions';
import type { Intent } from '../../src/components/core/intent';
import { writeLevelFile } from '../../src/formats/save';
import type { Random } from '../../src/math/random';
import { Autopilot } from '../../src/sim/autopilot/autopilot';
import type { Game } from '../../src/sim/game';
import { hashWorld } from '../../src/world/hash';
import { Meddler } from './meddler';
import { checkSaveFile } from './stock';

export interface Journey {
  /** The input of each tick that was not undone. */
  kept: Intent[];
  /** Hashes that were seen on the kept path: after each rewind, load and spell of play. */
  seen: { tick: number; hash: string }[];
  counts: Record<'rewinds' | 'loads' | 'echoes' | 'swaps', number>;
}

/** Plays at random. Each round has spells of play, rewinds, loads, swaps and an echo, in an order of its own. */
export function travel(start: () => Game, random: Random, rounds: number): Journey {
  const journey: Journey = { kept: [], seen: [], counts: { rewinds: 0, loads: 0, echoes: 0, swaps: 0 } };
  const { kept, counts } = journey;
  let game = start();
  const step = (intent: Intent): void => {
    game.step(intent);
    kept.push(intent);
    counts.swaps += game.world.events.filter(({ type }) => type === 'swapped').length;
  };
  const press = (action: string): void => {
    step({ ...game.idle(), held: game.rules.actions.mask(action) });
  };
  const play = (pilot: Pick<Autopilot, 'next'>, length: number): void => {
    for (let intent; length-- > 0 && game.world.outcome !== 'won' && (intent = pilot.next(game));) step(intent);
  };
  const rewind = (back: () => void): void => {
    back();
    kept.length = game.world.tick;
    journey.seen = journey.seen.filter(({ tick }) => tick <= kept.length);
    counts.rewinds++;
  };
  const load = (): void => {
    const text = writeLevelFile({ level: game.level, save: game.save() });
    const { save } = checkSaveFile(JSON.parse(text), 'save.json', game.rules);
    if (random.below(2) === 0) {
      game.dispose();
      game = start();
    }
    game.load(save);
    counts.loads++;
  };
  const moves = [
    () => play(new Meddler(random), random.below(300)),
    () => play(new Meddler(random), random.below(30)),
    () => play(new Autopilot(game.level.route ?? []), random.below(900)),
    () => play(new Autopilot(game.level.route ?? []), random.below(300)),
    () => rewind(() => game.rewind(1 + random.below(700))),
    () =>
      rewind(() => {
        for (let left = 1 + random.below(20); left > 0; left--)
          game.step({ ...game.idle(), held: actionBit('rewind') });
      }),
    load,
    () => press('swap'),
    () => press(['swap', 'restart', 'dismiss'][random.below(3)]),
    () => {
      press('echo');
      counts.echoes += Math.sign(game.world.echoes.count);
    },
  ];
  const shuffled = () => moves.map((move) => ({ move, turn: random.next() })).sort((a, b) => a.turn - b.turn);
  for (const { move } of Array.from({ length: rounds }, shuffled).flat()) {
    move();
    journey.seen.push({ tick: game.world.tick, hash: hashWorld(game.world) });
  }
  game.dispose();
  return journey;
}

/** The hashes at a journey's ticks in a run of just its kept inputs. */
export function plainRun(game: Game, { kept, seen }: Journey): Journey['seen'] {
  const hashes = seen.map(({ tick }) => {
    while (game.world.tick < tick) game.step(kept[game.world.tick]);
    return { tick, hash: hashWorld(game.world) };
  });
  game.dispose();
  return hashes;
}
