import { checkLevel } from '../../formats/level';
import type { Ui } from '../../ui/mount';
import { describeLevel } from '../describe-level';
import type { Play } from '../play';
import { CHAPTERS, GENERATORS, STOCK_PREFABS } from '../temporary';
import { Reviser, type Revision } from './reviser';

/** Each is a new object once its module, or one that it imports, has been replaced. */
interface Sources {
  chapters: typeof CHAPTERS;
  generators: typeof GENERATORS;
  prefabs: typeof STOCK_PREFABS;
}

/** What webpack's development server posts to the page about each build. */
interface BuildMessage {
  type?: string;
  data?: readonly string[];
}

/** Keeps the compiler's own words and the lines that it points at, without webpack's account of itself. */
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
function rethrowPlaced(error: unknown): never {
  const { stack = '', message = String(error) } = error as Partial<Error>;
  const file = /src\/(?:levels|prefabs)\/[^\s:?)]+/.exec(stack)?.[0];
  throw new Error(file ? `${file}: ${message}` : message);
}

/**
 * Under `npm start`, puts edits to src/levels and src/prefabs into the running game. By the time that webpack is idle
 * again, tools/hot-loader.js has given every importer the new modules, this one included.
 */
export function followSources(play: Play, ui: Ui, hot: WebpackHot): void {
  const reviser = new Reviser(play, ui);
  const current = (): Sources => ({ chapters: CHAPTERS, generators: GENERATORS, prefabs: STOCK_PREFABS });
  let known = current();
  /** Chapters by name, which an edit may change. */
  const ids = new Map(CHAPTERS.map(({ name, id }) => [name, id]));
  const read = async (): Promise<Revision | undefined> => {
    const { level: old, rules } = play.session.game;
    // Importing a module that threw throws again.
    await Promise.all([import('../../mechanics/stock'), import('../../game')]).catch(rethrowPlaced);
    const now = current();
    if (now.chapters === known.chapters && now.prefabs === known.prefabs) return undefined;
    // Nothing has checked their types yet.
    checkLevel({ format: 1, name: '', prefabs: Object.fromEntries(now.prefabs), entities: [] }, 'src/prefabs', rules);
    const chapter = CHAPTERS.find(({ id, name }) => id === ids.get(old.name) || name === old.name);
    const loaded = await chapter?.load(chapter.counts && describeLevel(old).count).catch(rethrowPlaced);
    const level = checkLevel(loaded?.default ?? old, chapter ? `src/levels/${chapter.id}` : old.name, rules);
    if (chapter) ids.set(level.name, chapter.id);
    const keepsShapes = now.generators === known.generators;
    return { file: { level }, replaces: old.name, keepsShapes, onDone: () => void (known = now) };
  };

  let applied = false;
  hot.addStatusHandler((status) => {
    if (status === 'idle' && applied) reviser.ask(read);
    applied = status === 'apply';
  });
  window.addEventListener('message', ({ source, data }: MessageEvent<BuildMessage | null>) => {
    if (source !== window) return;
    if (data?.type === 'webpackErrors') reviser.showMistake((data.data ?? []).map(describeError).join('\n'));
    else if (/^webpack(?:Ok|StillOk|Warnings)$/.test(data?.type ?? '')) reviser.showMistake('');
  });
}
