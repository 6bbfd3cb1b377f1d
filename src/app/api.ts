import { checkScript } from '../formats/script';
import { checkRouteCall, drive, type Pilot } from '../sim/pilot';
import { ScriptPilot } from '../sim/script-pilot';
import type { OffcutApi } from './offcut-api';
import type { Page } from './page';

declare global {
  interface Window {
    offcut: OffcutApi;
  }
}

/** The pause that a frame drawn on request stands for, in seconds: long enough for the camera to settle. */
const SETTLE = 10;

export function makeApi(loading: Promise<Page>): OffcutApi {
  let loaded: Page | undefined;
  const ready = loading.then((page) => void (loaded = page));
  // The page shows the error itself, whether or not anyone awaits this.
  ready.catch(() => undefined);

  const current = (): Page => {
    if (!loaded) throw new Error('The game is still loading: await offcut.ready first.');
    return loaded;
  };
  const advance = (pilot: Pilot, ticks?: number): void => {
    const { flow, presenter } = current();
    const { session } = flow;
    presenter.skip(() => drive(session.game, pilot, ticks, (intent) => session.step(intent)));
    session.poses.alpha = 1;
    flow.sync();
  };

  return {
    ready,
    run(script) {
      const { game } = current().flow.playersSession();
      advance(new ScriptPilot(checkScript(script, 'script', game.rules.actions)));
    },
    runRoute(ticks) {
      const { game, autopilot } = current().flow.playersSession();
      checkRouteCall(game.level, ticks);
      if (game.world.outcome === 'playing') advance(autopilot, ticks);
    },
    async render() {
      const page = await loading;
      await page.flow.settled();
      const cost = page.presenter.draw(page.screen === 'won' ? SETTLE : 0);
      if (!cost) throw new Error('Nothing can be drawn until the WebGL context is restored.');
      return { drawCalls: cost.drawCalls, triangles: cost.triangles };
    },
    report() {
      const { reporter, game } = current().flow.session;
      return reporter.report(game.world);
    },
  };
}
