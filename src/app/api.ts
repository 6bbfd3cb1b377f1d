import { InputError } from '../formats/errors';
import { checkScript } from '../formats/script';
import { fly, isOver, type Pilot } from '../sim/pilot';
import type { Report } from '../sim/report';
import { ScriptPilot } from '../sim/script-pilot';
import type { Play } from './play';

/** `window.offcut`: how a program drives the page. */
export interface OffcutApi {
  /** Kept once the first frame is drawn. */
  ready: Promise<void>;
  /** Advances by an input script, without drawing. Like `offcut run`, it stops early on a win or a final loss. */
  run(script: unknown): void;
  /** Advances by the autopilot, without drawing: that many ticks, or to the end of the route. */
  runRoute(ticks?: number): void;
  /** Draws one frame. */
  render(): Promise<{ drawCalls: number; triangles: number }>;
  report(): Report;
}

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
    if (loaded.screen === 'title') loaded.begin('playing');
    return loaded;
  };
  const advance = (play: Play, pilot: Pilot, ticks?: number): void => {
    play.silent = true;
    const { game } = play.session;
    // A game that was over before the call has no ending left to stop at.
    if (isOver(game, pilot)) for (let intent; (intent = pilot.next(game));) play.session.step(intent);
    else fly(game, pilot, ticks, (intent) => play.session.step(intent));
    play.silent = false;
    play.session.poses.alpha = 1;
    play.catchUp();
  };

  return {
    ready,
    run: (script) => advance(current(), new ScriptPilot(checkScript(script, 'script'))),
    runRoute(ticks) {
      const play = current();
      const { game, autopilot } = play.session;
      if (!game.level.route) throw new InputError(`"${game.level.name}" has no route.`);
      if (ticks !== undefined && !(Number.isInteger(ticks) && ticks >= 0)) {
        throw new InputError(`runRoute takes a whole number of ticks, not ${ticks}.`);
      }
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
