// What `mount` imports, the first time that it is called. It runs among the host's scripts, and draws in a blank frame.
import { makeApi } from '../app/api';
import { boot } from '../app/boot';
import { checkMountOptions, filesAt, openMounted, type MountOptions } from '../app/embedding';
import type { OffcutApi } from '../app/offcut-api';
import type { ReadFile } from '../formats/models/model';
import { OFFCUT } from '../game';
import { resolveGame, rulesWith } from '../mechanics/stock';
import type { ResolvedGame } from '../rules/game-definition';
import { windowOf } from '../ui/window';
import { adoptStyleSheet } from './bundled';
import * as sheets from './style-sheets';

function gameOf(options: MountOptions): ResolvedGame {
  const { game = OFFCUT, mechanics } = checkMountOptions(options);
  const resolved = resolveGame(game);
  if (mechanics === undefined) return resolved;
  return { ...resolved, rules: rulesWith(game.mechanics ? game.mechanics.concat(mechanics) : mechanics) };
}

/** Starts a game in a frame's window. Aborting `signal` frees whatever does not go with the frame. */
export async function embed({ document }: Window, options: MountOptions, signal: AbortSignal): Promise<OffcutApi> {
  const window = windowOf(document.body);
  await adoptStyleSheet(window, sheets.engine);
  signal.throwIfAborted();

  const canvas = Object.assign(document.createElement('canvas'), { id: 'game' });
  canvas.setAttribute('role', 'img');
  canvas.setAttribute('aria-label', "The game's picture");
  const root = Object.assign(document.createElement('div'), { id: 'ui' });
  document.documentElement.lang = 'en';
  document.body.appendChild(document.createElement('main')).append(canvas, root);

  // The frame's document has the host's base address.
  const readFile = (): ReadFile => filesAt(options.folder ?? '', document.baseURI);
  const page = boot({
    ...{ canvas, root, signal },
    resolveGame: () => ({ ...gameOf(options), readFile: options.game && readFile() }),
    readOptions: (game) => openMounted(options, game, readFile()),
    loadStockViews: async () => (await import('../views')).STOCK_VIEWS,
    isHot: false,
    canDebug: (options as MountOptions | null)?.game === undefined,
  });
  // The chapters' pictures are fetched only where the chapters are offered, and are not waited for.
  page
    .then(({ flow }) => (options.game || !flow.session.levelId ? undefined : adoptStyleSheet(window, sheets.story)))
    .catch(() => undefined);
  return makeApi(page);
}
