// The entry of the page that `offcut play` serves for a user's game.
import { filesAmong } from '../app/downloads';
import { listenToChanges } from '../app/editing/live/socket';
import { LiveUpdater } from '../app/editing/live/updater';
import type { Page } from '../app/page';
import { isEqual } from '../ecs/record';
import { checkLevel } from '../formats/level';
import { LIVE, liveModuleOf } from '../formats/live';
import { resolveGame } from '../mechanics/stock';
import type { ResolvedGame } from '../rules/game-definition';
import { replaceGame } from './replace-game';
import { startPage } from './start';

interface GameModule {
  default: unknown;
  /** The address of each file that its models use. */
  models: Readonly<Record<string, string>>;
}

function importGame(revision: string): Promise<GameModule> {
  return import(new URL(liveModuleOf(revision), location.href).href) as Promise<GameModule>;
}

function gameOf(module: GameModule): ResolvedGame {
  return { ...resolveGame(module.default), readFile: filesAmong(module.models) };
}

/** The file and line of the user's code that an error, or its cause, came from. Empty if it came from none. */
async function locate(error: unknown): Promise<string> {
  const { stack = '', cause } = Object(error) as Partial<Error>;
  const [, module, line, column] = /\/(game\.\w+\.js):(\d+):(\d+)/.exec(stack) ?? [];
  if (!module) return cause === undefined ? '' : locate(cause);
  return (await fetch(`${LIVE.source}?${new URLSearchParams({ module, line, column }).toString()}`)).text();
}

/** Only a running page can take up a change, and only one that leaves its views, controls and menus as they are. The editor loads again. */
function canTakeUp(page: Page, current: string, wanted: string): boolean {
  return page.screen !== 'error' && !page.flow.session.draft && current.split('-')[0] === wanted.split('-')[0];
}

async function playLive(): Promise<void> {
  let current = document.querySelector<HTMLMetaElement>(`meta[name="${LIVE.header}"]`)?.content ?? '';
  // Not awaited here, so that `window.offcut` is there as the page loads, and shows a module that throws.
  const first = importGame(current);
  const starting = startPage({
    resolveGame: () => first.then(gameOf),
    isHot: true,
    canDebug: true,
    locate,
    loadEditor: () => import('../editor'),
  });
  const page = await starting.catch(() => undefined);
  if (!page) {
    listenToChanges(({ revision }) => revision !== current && location.reload());
    return;
  }

  let { models } = await first;
  const update = async (wanted: string): Promise<boolean> => {
    if (wanted === current) return false;
    if (!canTakeUp(page, current, wanted)) {
      location.reload();
      return false;
    }
    const module = await importGame(wanted);
    const game = gameOf(module);
    const changed = await replaceGame(
      page,
      game,
      async (open, listed) => (await listed?.load())?.default ?? checkLevel(open, open.name, game.rules),
      !isEqual(module.models, models),
    );
    [current, models] = [wanted, module.models];
    return changed;
  };
  const updater = new LiveUpdater(page.parts.ui, locate);
  listenToChanges(({ revision, mistake }) => {
    updater.showError(mistake);
    updater.request(() => update(revision));
  });
}

void playLive();
