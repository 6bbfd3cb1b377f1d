import { editLevel } from '../app/editing/editing';
import { LiveUpdater } from '../app/editing/live/updater';
import { Page } from '../app/page';
import { diff } from '../document/diff';
import { checkLevel } from '../formats/level';
import { findLevel } from '../rules/game-definition';

/** What webpack's development server posts to the page about each build. */
interface BuildMessage {
  type?: string;
  data?: readonly string[];
}

/** Keeps the compiler's message and the lines that it points at, without webpack's prefixes and stack. */
function describeError(message: string): string {
  return (
    message
      // eslint-disable-next-line no-control-regex -- a terminal's colours
      .replace(/\u001b\[[\d;]*m/g, '')
      .replace(/^ERROR in (?:\.\/)?|Module build failed.*\n(?:Error:)?|\s*Caused by:[^]*$/g, '')
      .trim()
  );
}

/** Names the file whose code threw, which a development build keeps in the stack. */
function rethrowWithFile(error: unknown): never {
  const { stack = '', message = String(error) } = error as Partial<Error>;
  const file = /src\/(?:levels|prefabs|generators)\/[^\s:?)]+/.exec(stack)?.[0];
  throw new Error(file ? `${file}: ${message}` : message);
}

/** Each module is a new object once it, or one that it imports, has been replaced. One that threw throws again. */
function importSources(): Promise<[typeof import('../game'), typeof import('../mechanics/stock')]> {
  return Promise.all([import('../game'), import('../mechanics/stock')]).catch(rethrowWithFile);
}

/**
 * Under `npm start`, puts edits to levels, prefabs and generators into the running game; tools/hot-loader.js keeps them
 * from reloading the page.
 */
export async function followSources(page: Pick<Page, 'editing' | 'parts'>, hot: WebpackHot): Promise<void> {
  const [host, { ui }] = [page.editing, page.parts];
  const updater = new LiveUpdater(ui);
  let applied = await importSources();
  const update = async (): Promise<boolean> => {
    const sources = await importSources();
    const [{ OFFCUT }, { resolveGame, STOCK_RULES }] = sources;
    // An update of a style sheet, for one, leaves the level alone.
    if (OFFCUT === applied[0].OFFCUT && STOCK_RULES === applied[1].STOCK_RULES) return false;
    const game = resolveGame(OFFCUT);
    const { rules } = game;
    // The development build does not check types, so the prefabs may hold anything.
    checkLevel({ format: 1, name: '', prefabs: Object.fromEntries(rules.prefabs), entities: [] }, 'src/prefabs', rules);
    // Every part of the page holds this one object, so levels that are opened later are the new ones too.
    Object.assign(page.parts.game, game);
    const { levelId } = host.session;
    const listed = findLevel(game, levelId);
    const saved = await listed?.load(listed.counts?.of(host.session.game.level)).catch(rethrowWithFile);
    const changed = await editLevel(host, (session) => {
      if (session.levelId !== levelId) return undefined;
      const { document, level } = session.game;
      const checked = checkLevel(saved?.default ?? level, listed ? `src/levels/${listed.id}` : level.name, rules);
      return { edits: diff(document, checked), rules };
    });
    applied = sources;
    return changed;
  };

  let wasApplying = false;
  hot.addStatusHandler((status) => {
    if (status === 'idle' && wasApplying) updater.request(update);
    wasApplying = status === 'apply';
  });
  window.addEventListener('message', ({ source, data }: MessageEvent<BuildMessage | null>) => {
    if (source !== window) return;
    if (data?.type === 'webpackErrors') updater.showError((data.data ?? []).map(describeError).join('\n'));
    else if (/^webpack(?:Ok|StillOk|Warnings)$/.test(data?.type ?? '')) updater.showError('');
  });
}
