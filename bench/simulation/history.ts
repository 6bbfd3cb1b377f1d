import type { Intent } from '../../src/components/core/intent';
import { writeLevelFile } from '../../src/formats/save';
import type { Havok } from '../../src/physics/havok';
import type { Game } from '../../src/sim/game';
import { LONGEST_REWIND } from '../../src/sim/history/history';
import { hashWorld } from '../../src/world/hash';
import { checkSaveFile, newGame } from '../../tests/support/stock';
import { MANY, SEED, swarmOf } from './field';
import { check, median, time, type Findings } from './measure';
import { inUse } from './memory';
import { flyRoute, loadChapters, type Chapter } from './routes';

const RUNS = 5;
const MINUTE = 3600;

/** The route's inputs, short of the win. */
function inputsOf(havok: Havok, { level, geometries }: Chapter): Intent[] {
  const game = newGame(havok, level, SEED, geometries);
  const inputs: Intent[] = [];
  flyRoute(game, (intent) => {
    inputs.push(intent);
    game.step(intent);
  });
  game.dispose();
  return inputs.slice(0, -1);
}

/**
 * Milliseconds for a tick, with history and without. The two must take the same path, so it is one run, in which every
 * tick that took a keyframe is also counted as if it had cost what the one before it did.
 */
function tickCosts(game: Game, inputs: readonly Intent[]): [kept: number, plain: number] {
  game.step(inputs[0]);
  let [kept, plain, last] = [0, 0, 0];
  for (const intent of inputs.slice(1)) {
    const before = game.history.keyframes.at(-1);
    const took = time(() => game.step(intent));
    if (game.history.keyframes.at(-1) === before) last = took;
    [kept, plain] = [kept + took, plain + last];
  }
  return [kept / inputs.length, plain / inputs.length];
}

/** Plays on for ten minutes: the route as far as its end, and then from the start again. */
function playTenMinutes(game: Game, inputs: readonly Intent[]): void {
  const restart = game.rules.actions.mask('restart');
  while (game.world.tick < LONGEST_REWIND) {
    for (const intent of inputs) if (game.world.outcome === 'playing') game.step(intent);
    game.world.progress = { checkpoint: -1, flags: [] };
    game.step({ ...game.idle(), held: restart });
  }
}

async function swarmNote(havok: Havok): Promise<string> {
  const game = swarmOf(havok, MANY);
  const empty = await inUse();
  while (game.history.earliest === 0) game.step(game.idle());
  const [megabytes, seconds] = [((await inUse()) - empty) / 1e6, (game.world.tick - game.history.earliest) / 60];
  const text = writeLevelFile({ level: game.level, save: game.save() });
  const loaded = swarmOf(havok, MANY);
  const loading = time(() => loaded.load(checkSaveFile(JSON.parse(text), 'save.json').save));
  check(hashWorld(loaded.world) === hashWorld(game.world), 'the swarm loaded as another state');
  for (const each of [game, loaded]) each.dispose();
  return `${MANY} strays: ${seconds.toFixed(0)} s in ${megabytes.toFixed(0)} MB; a load, with reading its file, in ${loading.toFixed(0)} ms.`;
}

export async function history(havok: Havok): Promise<Findings> {
  const findings: Findings = { results: [], notes: [] };
  for (const chapter of await loadChapters()) {
    const inputs = inputsOf(havok, chapter);
    const start = (): Game => newGame(havok, chapter.level, SEED, chapter.geometries);
    const costs = Array.from({ length: RUNS }, () => {
      const game = start();
      const each = tickCosts(game, inputs);
      game.dispose();
      return each;
    });
    findings.results.push({
      work: `History of ${chapter.id}`,
      against: 'a tick without',
      ours: median(costs.map(([kept]) => kept)),
      theirs: median(costs.map(([, plain]) => plain)),
      target: { within: 1.15 },
    });

    const game = start();
    const empty = await inUse();
    playTenMinutes(game, inputs);
    const megabytes = ((await inUse()) - empty) / 1e6;
    const text = writeLevelFile({ level: game.level, save: game.save() });
    const [hash, loaded] = [hashWorld(game.world), start()];
    const loading = time(() => loaded.load(checkSaveFile(JSON.parse(text), 'save.json').save));
    check(hashWorld(loaded.world) === hash, `${chapter.id} loaded as another state`);
    loaded.dispose();
    const rewinding = time(() => Array.from({ length: MINUTE }, () => game.rewind(1))) / MINUTE;
    const whileRewinding = ((await inUse()) - empty) / 1e6;
    // The worst place is the tick before a keyframe, from which a whole interval is simulated.
    const seeks = game.history.keyframes
      .slice(1)
      .reverse()
      .map(({ tick }) => {
        game.rewind(game.world.tick - tick + 1);
        game.rewind(1);
        return time(() => game.step(game.idle()));
      });
    findings.notes.push(
      `${chapter.id}: ten minutes in ${megabytes.toFixed(1)} MB, and ${whileRewinding.toFixed(1)} in a rewind; a load in ${loading.toFixed(0)} ms; a tick back in ` +
        `${rewinding.toFixed(2)} ms; playing again in ${median(seeks).toFixed(0)} ms, and ${Math.max(...seeks).toFixed(0)} at worst.`,
    );
    game.dispose();
  }
  findings.notes.push(await swarmNote(havok));
  return findings;
}
