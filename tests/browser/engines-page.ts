// The simulation with no picture, since Firefox has no WebGL2 when headless. It posts how each replay ended.
import { fetchHavok, fetchLevel } from '../../src/app/downloads';
import { parseReplay } from '../../src/formats/replay/replay';
import { playUntilOver } from '../../src/sim/pilot';
import { Playback } from '../../src/sim/replay/playback';
import { hashWorld } from '../../src/world/hash';
import { GAME, newGame } from '../support/stock';
import { CONTRAPTIONS } from './contraptions';

async function playAll(): Promise<unknown> {
  const havok = await fetchHavok();
  const endings: Record<string, unknown> = {};
  for (const id of new URLSearchParams(location.search).getAll('level')) {
    const replay = parseReplay(await (await fetch(`${id}.replay`)).text(), id);
    const level = id === 'contraptions' ? CONTRAPTIONS : (await fetchLevel(id, GAME)).level;
    const game = newGame(havok, level, replay.seed);
    const playback = new Playback(replay);
    playUntilOver(game, playback, undefined, (intent) => {
      game.step(intent);
      const divergence = playback.compare(game);
      if (divergence) throw new Error(`${id} diverges at tick ${divergence.tick}`);
    });
    endings[id] = { tick: game.world.tick, outcome: game.world.outcome, hash: hashWorld(game.world) };
    game.dispose();
  }
  return endings;
}

void playAll()
  .catch((error: unknown) => ({ error: String(error) }))
  .then((endings) => fetch('endings', { method: 'POST', body: JSON.stringify(endings) }));
