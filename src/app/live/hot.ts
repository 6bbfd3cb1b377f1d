import { checkLevel } from '../../formats/level';
import { CHAPTERS } from '../../levels';
import { GENERATORS } from '../../levels/generators';
import type { Ui } from '../../ui/mount';
import { describeLevel } from '../library';
import type { Play } from '../play';
import { Reviser, type Revision } from './reviser';

/** What webpack's development server posts to the page about each build. */
interface BuildMessage {
  type?: string;
  data?: readonly { moduleName?: string; message: string }[];
}

/** Keeps the compiler's own words and the lines that it points at, without webpack's account of itself. */
function describeErrors(errors: NonNullable<BuildMessage['data']>): string {
  const tidy = (message: string): string =>
    message
      // eslint-disable-next-line no-control-regex -- a terminal's colours
      .replace(/\u001b\[[\d;]*m/g, '')
      .replace(/^Module build failed.*\n(?:Error:)?|\s*Caused by:[^]*$/g, '')
      .trim();
  return errors.map(({ moduleName = '', message }) => `${moduleName}: ${tidy(message)}`).join('\n');
}

/** Names the file whose code threw, which a development build keeps in the stack. */
function placed(error: unknown): Error {
  const { stack = '', message = String(error) } = error as Partial<Error>;
  const file = /src\/(?:levels|prefabs)\/[^\s:?)]+/.exec(stack)?.[0];
  return new Error(file ? `${file}: ${message}` : message);
}

/**
 * Under `npm start`, puts edits to src/levels and src/prefabs into the running game. By the time that webpack is idle
 * again, tools/hot-loader.js has given every importer the new modules, this one included.
 */
export function followSources(play: Play, ui: Ui, hot: WebpackHot): void {
  const reviser = new Reviser(play, ui);
  let known = { chapters: CHAPTERS, generators: GENERATORS };
  const read = async (): Promise<Revision> => {
    const { level: old, rules } = play.session.game;
    const id = known.chapters.find(({ name }) => name === old.name)?.id;
    // Importing a module that threw throws again.
    const load = async (): Promise<unknown> => {
      await Promise.all([import('../../prefabs'), import('../../levels')]);
      const chapter = CHAPTERS.find((each) => each.id === id);
      return chapter ? (await chapter.load(chapter.counts && describeLevel(old).count)).default : old;
    };
    const loaded = await load().catch((error: unknown) => Promise.reject(placed(error)));
    const level = checkLevel(loaded, id ? `src/levels/${id}` : old.name, rules.components);
    const now = { chapters: CHAPTERS, generators: GENERATORS };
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
    if (data?.type === 'webpackErrors') reviser.showMistake(describeErrors(data.data ?? []));
    else if (/^webpack(?:Ok|StillOk|Warnings)$/.test(data?.type ?? '')) reviser.showMistake('');
  });
}
