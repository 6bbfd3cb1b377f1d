import { LiveUpdater } from '../app/editing/live/updater';
import type { Page } from '../app/page';
import { checkLevel } from '../formats/level';
import { replaceGame } from './replace-game';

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
  const updater = new LiveUpdater(page.parts.ui);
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
    const changed = await replaceGame(page, game, async (open, listed) => {
      const saved = await listed?.load(listed.counts?.of(open)).catch(rethrowWithFile);
      return checkLevel(saved?.default ?? open, listed ? `src/levels/${listed.id}` : open.name, rules);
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
