// What `mount` imports, the first time that it is called. It runs among the host's scripts, and draws in a blank frame.
import { makeApi } from '../app/api';
import { boot } from '../app/boot';
import type { Pictures } from '../app/campaign/view';
import { checkMountOptions, filesAt, openMounted, type MountOptions } from '../app/embedding';
import type { OffcutApi } from '../app/offcut-api';
import type { View } from '../app/view';
import type { ReadFile } from '../formats/models/model';
import { OFFCUT } from '../game';
import { resolveGame, rulesWith } from '../mechanics/stock';
import type { GameDefinition, ResolvedGame } from '../rules/game-definition';
import { windowOf, type GameWindow } from '../ui/window';
import { addressOf, adoptStyleSheet } from './bundled';
import * as sheets from './style-sheets';

/** Offcut, with addresses for its chapters' pictures. Beside a level of one's own it offers no chapters, and needs none. */
function offcutIn(window: GameWindow, { level }: MountOptions): GameDefinition {
  const addressesOf = async (files: Pictures = {}): Promise<Pictures> =>
    Object.fromEntries(
      await Promise.all(
        Object.entries(files).map(async ([id, file]) => [id, file && (await addressOf(window, file))] as const),
      ),
    );
  const views = async (): Promise<{ default: View }> => {
    const [story] = (await import('../game/views')).default;
    const pictures = typeof level === 'object' ? {} : await addressesOf(story.pictures);
    return { default: { ...story, pictures, mapPictures: async () => addressesOf(await story.mapPictures?.()) } };
  };
  return { ...OFFCUT, views };
}

function gameOf(window: GameWindow, options: MountOptions): ResolvedGame {
  const { game = offcutIn(window, options), mechanics } = checkMountOptions(options);
  const resolved = resolveGame(game);
  if (mechanics === undefined) return resolved;
  return { ...resolved, rules: rulesWith(game.mechanics ? game.mechanics.concat(mechanics) : mechanics) };
}

/** Starts a game in a frame's window. Aborting `signal` frees whatever does not go with the frame. */
export async function embed({ document }: Window, options: MountOptions, signal: AbortSignal): Promise<OffcutApi> {
  const window = windowOf(document.body);
  // The options are checked later, where a mistake can be shown.
  const isOffcut = (options as MountOptions | null)?.game === undefined;
  await adoptStyleSheet(window, sheets.engine);
  if (isOffcut) await adoptStyleSheet(window, sheets.story);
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
    resolveGame: () => ({ ...gameOf(window, options), readFile: options.game && readFile() }),
    readOptions: (game) => openMounted(options, game, readFile()),
    loadStockViews: async () => (await import('../views')).STOCK_VIEWS,
    isHot: false,
    canDebug: isOffcut,
  });
  return makeApi(page);
}
