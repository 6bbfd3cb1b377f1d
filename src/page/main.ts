import { makeApi } from '../app/api';
import { boot } from '../app/boot';
import { keepOffline } from '../app/offline/register';
import { OFFCUT } from '../game';
import { resolveGame } from '../mechanics/stock';

const canvas = document.querySelector<HTMLCanvasElement>('canvas#game');
const root = document.getElementById('ui');
if (!canvas || !root) throw new Error('The page needs a canvas#game and a #ui.');

const page = boot({
  canvas,
  root,
  resolveGame: () => resolveGame(OFFCUT),
  loadStockViews: async () => (await import(/* webpackChunkName: "engine" */ '../views')).STOCK_VIEWS,
  isHot: import.meta.webpackHot !== undefined,
  canDebug: true,
});
window.offcut = makeApi(page);
// Only once the game is up, so that the other chapters do not hold up the first. The page shows why if it never is.
window.offcut.ready.then(keepOffline, () => undefined);
if (import.meta.webpackHot) {
  const hot = import.meta.webpackHot;
  void Promise.all([page, import('./hot')]).then(([loaded, { followSources }]) => followSources(loaded, hot));
}
