import { makeApi } from '../app/api';
import { boot, type BootParts } from '../app/boot';
import { filesAmong } from '../app/downloads';
import { keepOffline } from '../app/offline/register';
import type { Page } from '../app/page';
import { resolveGame } from '../mechanics/stock';

/** Starts a game that has the page to itself. */
export function startPage(parts: Omit<BootParts, 'canvas' | 'root' | 'loadStockViews'>): Promise<Page> {
  const canvas = document.querySelector<HTMLCanvasElement>('canvas#game');
  const root = document.getElementById('ui');
  if (!canvas || !root) throw new Error('The page needs a canvas#game and a #ui.');
  const page = boot({
    canvas,
    root,
    loadStockViews: async () => (await import(/* webpackChunkName: "engine" */ '../views')).STOCK_VIEWS,
    ...parts,
  });
  window.offcut = makeApi(page);
  // Only once the game is up, so that the other levels do not hold up the first. The page shows why if it never is.
  window.offcut.ready.then(keepOffline, () => undefined);
  return page;
}

/** Starts a game that `offcut build` has built. `models` has the address of each file that its models use. */
export function startGame(
  game: unknown,
  models: Readonly<Record<string, string>>,
  loadEditor?: BootParts['loadEditor'],
): void {
  void startPage({
    resolveGame: () => ({ ...resolveGame(game), readFile: filesAmong(models) }),
    isHot: false,
    canDebug: false,
    loadEditor,
  });
}
