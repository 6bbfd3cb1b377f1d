import { checkScript } from '../formats/script';
import { checkRouteCall, drive, type Pilot } from '../sim/pilot';
import { ScriptPilot } from '../sim/script-pilot';
import type { OffcutApi } from './offcut-api';
import type { Play } from './play';

declare global {
  interface Window {
    offcut: OffcutApi;
  }
}

/** The pause that a frame drawn on request stands for, in seconds: long enough for the camera to settle. */
const SETTLE = 10;

export function makeApi(loading: Promise<Play>): OffcutApi {
  let loaded: Play | undefined;
  const ready = loading.then((play) => void (loaded = play));
  // The page shows the error itself, whether or not anyone awaits this.
  ready.catch(() => undefined);

  const current = (): Play => {
    if (!loaded) throw new Error('The game is still loading: await offcut.ready first.');
    loaded.watch?.close();
    if (loaded.screen === 'title') loaded.begin('playing');
    return loaded;
  };
  const advance = (play: Play, pilot: Pilot, ticks?: number): void => {
    play.silent = true;
    drive(play.session.game, pilot, ticks, (intent) => play.session.step(intent));
    play.silent = false;
    play.session.poses.alpha = 1;
    play.catchUp();
  };

  return {
    ready,
    run: (script) =>
      advance(current(), new ScriptPilot(checkScript(script, 'script', current().session.game.rules.actions))),
    runRoute(ticks) {
      const play = current();
      const { game, autopilot } = play.session;
      checkRouteCall(game.level, ticks);
      if (game.world.outcome === 'playing') advance(play, autopilot, ticks);
    },
    async render() {
      const play = await loading;
      await play.display.prepare();
      const cost = play.draw(play.screen === 'won' ? SETTLE : 0);
      if (!cost) throw new Error('Nothing can be drawn until the WebGL context is restored.');
      return { drawCalls: cost.drawCalls, triangles: cost.triangles };
    },
    report() {
      if (!loaded) throw new Error('The game is still loading: await offcut.ready first.');
      return loaded.session.reporter.report(loaded.session.game.world);
    },
  };
}
