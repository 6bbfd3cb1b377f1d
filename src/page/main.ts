import { OFFCUT } from '../game';
// Its views import this too, but they arrive after the loading screen is up.
import '../game/menus.css';
import { resolveGame } from '../mechanics/stock';
import { startPage } from './start';

const page = startPage({
  resolveGame: () => resolveGame(OFFCUT),
  isHot: import.meta.webpackHot !== undefined,
  canDebug: true,
  loadEditor: () => import(/* webpackChunkName: "editor" */ '../editor'),
});
if (import.meta.webpackHot) {
  const hot = import.meta.webpackHot;
  void Promise.all([page, import('./hot')]).then(([loaded, { followSources }]) => followSources(loaded, hot));
}
