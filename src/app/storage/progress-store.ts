import { InputError } from '../../formats/errors';
import { parseJson } from '../../formats/json';
import {
  checkProgress,
  isNewer,
  NO_PROGRESS,
  PROGRESS_FORMAT,
  type Place,
  type Progress,
} from '../../formats/progress';
import { parseReplay, REPLAY_FORMAT, writeReplay, type Replay } from '../../formats/replay/replay';
import { FIRST_LEVEL, STORY } from '../../levels';
import { causeOf, noticeOf, setAside, type Drawer, type Vault } from './vault';

export const PROGRESS_KEY = 'offcut:progress';
/** Followed by a chapter's id. */
export const RUN_KEY = 'offcut:best-run:';

const NAME = 'Your saved progress';
const NEWER = 'was saved by a newer version and is left as it is. New progress lasts until the page closes.';

type Tell = (notice: string) => void;

/** Gives the new progress. With a drawer it may store more beside it, in the same transaction. */
interface Edit {
  keys: readonly string[];
  apply(progress: Progress, drawer?: Drawer): Progress;
}

function isNewerText(text: string, known: number, field?: string): boolean {
  try {
    return isNewer(JSON.parse(text), known, field);
  } catch {
    return false;
  }
}

function readProgress(text: string | null): Progress {
  if (text === null) return NO_PROGRESS;
  return checkProgress(parseJson(text, NAME), NAME);
}

/** The first fault is clue enough: the whole text is kept. */
function unreadable({ message }: InputError): string {
  return `${NAME} could not be read, and is kept (${message.split('\n')[0].replace(`${NAME}: `, '')}).`;
}

/** The stored progress, ready to be replaced: what cannot be read is copied aside, and what is newer is refused. */
export function takeProgress(drawer: Drawer, tell: Tell): Progress {
  const text = drawer.getItem(PROGRESS_KEY);
  if (text !== null && isNewerText(text, PROGRESS_FORMAT)) throw new InputError(`${NAME} ${NEWER}`);
  try {
    return readProgress(text);
  } catch {
    tell(`The unreadable progress was copied to "${setAside(drawer, PROGRESS_KEY, text ?? '')}".`);
    return NO_PROGRESS;
  }
}

/** Replaces a chapter's best run. One that cannot be read, even for being newer, is copied aside. */
export function putRun(drawer: Drawer, id: string, run: Replay, tell: Tell): void {
  const key = RUN_KEY + id;
  const old = drawer.getItem(key);
  try {
    if (old !== null) parseReplay(old, key);
  } catch {
    const kind = isNewerText(old ?? '', REPLAY_FORMAT, 'replay') ? 'from a newer version' : 'that could not be read';
    tell(`A best run ${kind} was copied to "${setAside(drawer, key, old ?? '')}".`);
  }
  drawer.setItem(key, writeReplay(run));
}

/** Checkpoints, best times and best runs. Each change is merged into what is stored now, which another tab may have moved on. */
export class ProgressStore {
  progress: Progress = NO_PROGRESS;
  notices: readonly string[] = [];
  /** Called when either of those has changed. */
  onChange = (): void => undefined;
  /** Those that are not stored yet. Each is tried again with the next. */
  private edits: readonly Edit[] = [];
  private readonly runs = new Map<string, Replay>();

  constructor(readonly vault: Vault) {}

  /** The chapter to open on. */
  get latest(): string {
    return STORY.find(({ id }) => id === this.progress.latest)?.id ?? FIRST_LEVEL;
  }

  /** Never rejects: whatever goes wrong becomes a notice. */
  async load(): Promise<this> {
    try {
      const text = await this.vault.read([PROGRESS_KEY], (drawer) => drawer.getItem(PROGRESS_KEY));
      if (text !== null && isNewerText(text, PROGRESS_FORMAT)) this.tell(`${NAME} ${NEWER}`);
      else this.adopt(readProgress(text));
    } catch (error) {
      this.tell(error instanceof InputError ? unreadable(error) : noticeOf(error));
    }
    this.onChange();
    return this;
  }

  /** Reads again whenever the player comes back, or Continue would start from behind another tab and then overwrite it. */
  follow(page: EventTarget): void {
    page.addEventListener('focus', () => void this.load());
  }

  /** Makes a chapter the latest, with `start` as its place unless it has one. */
  visit(id: string, start: Place): Promise<void> {
    return this.edit((old) => ({ ...old, latest: id, places: { [id]: start, ...old.places } }));
  }

  /** `began` is when this run did. A further place that was reached since then is another tab's, and stays. */
  reach(id: string, place: Place, began: number): Promise<void> {
    return this.edit((old) => {
      const stored = old.places[id];
      const isBehind = stored !== undefined && stored.at > began && stored.checkpoint > place.checkpoint;
      return { ...old, latest: id, places: isBehind ? old.places : { ...old.places, [id]: place } };
    });
  }

  /** Clears a chapter's place, and keeps `run` if it is the best under the key `record`. */
  finish(id: string, run?: Replay, record = id): Promise<void> {
    const ticks = run ? run.start + run.ticks : Infinity;
    return this.edit(
      (old, drawer) => {
        const places = Object.fromEntries(Object.entries(old.places).filter(([each]) => each !== id));
        if (!run || ticks >= (old.bests[record] ?? Infinity)) return { ...old, places };
        if (drawer) putRun(drawer, record, run, this.tell);
        else this.runs.set(record, run);
        return { ...old, places, bests: { ...old.bests, [record]: ticks } };
      },
      [RUN_KEY + record],
    );
  }

  /** The best runs of this visit that are still the best, whether or not they could be stored. */
  get recentRuns(): Partial<Record<string, Replay>> {
    return Object.fromEntries([...this.runs].filter(([id, run]) => run.start + run.ticks === this.progress.bests[id]));
  }

  /** Throws an InputError if there is none that can be read. */
  async bestRun(id: string): Promise<Replay> {
    const recent = this.recentRuns[id];
    if (recent) return recent;
    const key = RUN_KEY + id;
    const text = await this.vault
      .read([key], (drawer) => drawer.getItem(key))
      .catch((error: unknown) => {
        throw new InputError(`Your best run cannot be fetched: ${causeOf(error)}.`);
      });
    if (text === null) throw new InputError('Your best time in this chapter has no replay.');
    return parseReplay(text, 'Your best run');
  }

  readonly tell: Tell = (notice) => {
    if (!this.notices.includes(notice)) this.notices = [...this.notices, notice];
  };

  private async edit(apply: Edit['apply'], keys: readonly string[] = []): Promise<void> {
    const edits = (this.edits = [...this.edits, { apply, keys }]);
    this.progress = apply(this.progress);
    this.onChange();
    try {
      const notices: string[] = [];
      const stored = await this.vault.change([PROGRESS_KEY, ...edits.flatMap(({ keys }) => keys)], (drawer) => {
        const old = takeProgress(drawer, (notice) => notices.push(notice));
        const merged = edits.reduce((progress, edit) => edit.apply(progress, drawer), old);
        drawer.setItem(PROGRESS_KEY, JSON.stringify(merged));
        return merged;
      });
      notices.forEach(this.tell);
      this.edits = this.edits.filter((edit) => !edits.includes(edit));
      this.adopt(stored);
    } catch (error) {
      this.tell(noticeOf(error));
    }
    this.onChange();
  }

  private adopt(stored: Progress): void {
    this.progress = this.edits.reduce((progress, edit) => edit.apply(progress), stored);
  }
}
