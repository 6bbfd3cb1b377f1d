import { InputError } from '../../formats/errors';
import { parseJson } from '../../formats/json';
import { checkProgress, findRecord, isNewer, mergeProgress } from '../../formats/progress';
import {
  isBetter,
  NO_STORY_PROGRESS,
  PROGRESS_FORMAT,
  recordKey,
  type ChapterRecord,
  type Place,
  type StoryProgress,
} from '../../formats/progress-data';
import { parseReplay, REPLAY_FORMAT, writeReplay, type Replay } from '../../formats/replay/replay';
import { findLevel, type ResolvedGame } from '../../rules/game-definition';
import { PROGRESS_KEY, RUN_KEY } from './keys';
import { causeOf, noticeOf, type Storage } from './storage';
import { setAside, type Transaction } from './transaction';

const NAME = 'Your saved progress';
const NEWER = 'was saved by a newer version and is left as it is. New progress lasts until the page closes.';

type Tell = (notice: string) => void;

/** Gives the new progress. With a transaction it may store more beside it, in the same transaction. */
interface Edit {
  keys: readonly string[];
  apply(progress: StoryProgress, transaction?: Transaction): StoryProgress;
}

function isNewerText(text: string, known: number, field?: string): boolean {
  try {
    return isNewer(JSON.parse(text), known, field);
  } catch {
    return false;
  }
}

/** Throws an InputError if it cannot be read. */
export function readProgress(text: string | null): StoryProgress {
  if (text === null) return NO_STORY_PROGRESS;
  return checkProgress(parseJson(text, NAME), NAME);
}

/** The first fault is clue enough: the whole text is kept. */
function unreadable({ message }: InputError): string {
  return `${NAME} could not be read, and is kept (${message.split('\n')[0].replace(`${NAME}: `, '')}).`;
}

/** The stored progress, ready to be replaced: what cannot be read is copied aside, and what is newer is refused. */
export function takeProgress(transaction: Transaction, tell: Tell): StoryProgress {
  const text = transaction.getItem(PROGRESS_KEY);
  if (text !== null && isNewerText(text, PROGRESS_FORMAT)) throw new InputError(`${NAME} ${NEWER}`);
  try {
    return readProgress(text);
  } catch {
    tell(`The unreadable progress was copied to "${setAside(transaction, PROGRESS_KEY, text ?? '')}".`);
    return NO_STORY_PROGRESS;
  }
}

/** The keys of the records that a merge has added or bettered. */
export function improvedRecords(before: StoryProgress, { records }: StoryProgress): string[] {
  return records.filter((record) => isBetter(record, findRecord(before, recordKey(record)))).map(recordKey);
}

/** Whether a run is the one that holds the record under this key. */
export function holdsRecord(progress: StoryProgress, key: string, { start, ticks, rewound }: Replay): boolean {
  const record = findRecord(progress, key);
  return start + ticks === record?.ticks && !rewound === !record.rewound;
}

/** Replaces a record's run. One that cannot be read, even for being newer, is copied aside. */
export function putRun(transaction: Transaction, id: string, run: Replay, tell: Tell): void {
  const key = RUN_KEY + id;
  const old = transaction.getItem(key);
  try {
    if (old !== null) parseReplay(old, key);
  } catch {
    const kind = isNewerText(old ?? '', REPLAY_FORMAT, 'replay') ? 'from a newer version' : 'that could not be read';
    tell(`A best run ${kind} was copied to "${setAside(transaction, key, old ?? '')}".`);
  }
  transaction.setItem(key, writeReplay(run));
}

/** Checkpoints, best times and best runs. Each change is merged into what is stored now, which another tab may have moved on. */
export class ProgressStore {
  progress: StoryProgress = NO_STORY_PROGRESS;
  notices: readonly string[] = [];
  /** Called when either of those has changed. */
  onChange = (): void => undefined;
  /** Those that are not stored yet. Each is tried again with the next. */
  private edits: readonly Edit[] = [];
  private readonly runs = new Map<string, Replay>();

  constructor(readonly storage: Storage) {}

  /** Never rejects: whatever goes wrong becomes a notice. */
  async load(): Promise<this> {
    try {
      const text = await this.storage.read([PROGRESS_KEY], (transaction) => transaction.getItem(PROGRESS_KEY));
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

  /** Stores a place if it is further than the stored one. `rank` gives a place's checkpoint in the level as it is today. */
  reach(id: string, place: Place, rank = ({ checkpoint }: Place): number => checkpoint): Promise<void> {
    return this.edit((old) => {
      const stored = old.places[id];
      const isFurther = stored === undefined || rank(place) > rank(stored);
      return { ...old, latest: id, places: isFurther ? { ...old.places, [id]: place } : old.places };
    });
  }

  /** Marks a level as finished and clears its place. A record is kept, with its run, if it is the best. */
  finish(id: string, result?: { record: ChapterRecord; run: Replay }, hasExtra = false): Promise<void> {
    const extras = hasExtra ? [id] : [];
    const records = result ? [result.record] : [];
    return this.edit(
      (old, transaction) => {
        const merged = mergeProgress(old, { ...NO_STORY_PROGRESS, finished: [id], records, extras });
        const [key] = improvedRecords(old, merged);
        if (result && key && transaction) putRun(transaction, key, result.run, this.tell);
        else if (result && key) this.runs.set(key, result.run);
        return { ...merged, places: Object.fromEntries(Object.entries(old.places).filter(([each]) => each !== id)) };
      },
      records.map((record) => RUN_KEY + recordKey(record)),
    );
  }

  /** The best runs of this visit that are still the best, whether or not they could be stored. */
  get recentRuns(): Partial<Record<string, Replay>> {
    return Object.fromEntries([...this.runs].filter(([key, run]) => holdsRecord(this.progress, key, run)));
  }

  /** Throws an InputError if there is none that can be read. */
  async bestRun(id: string): Promise<Replay> {
    const recent = this.recentRuns[id];
    if (recent) return recent;
    const key = RUN_KEY + id;
    const text = await this.storage
      .read([key], (transaction) => transaction.getItem(key))
      .catch((error: unknown) => {
        throw new InputError(`Your best run cannot be fetched: ${causeOf(error)}.`);
      });
    if (text === null) throw new InputError('Your best time here has no replay.');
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
      const stored = await this.storage.change([PROGRESS_KEY, ...edits.flatMap(({ keys }) => keys)], (transaction) => {
        const old = takeProgress(transaction, (notice) => notices.push(notice));
        const merged = edits.reduce((progress, edit) => edit.apply(progress, transaction), old);
        transaction.setItem(PROGRESS_KEY, JSON.stringify(merged));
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

  private adopt(stored: StoryProgress): void {
    this.progress = this.edits.reduce((progress, edit) => edit.apply(progress), stored);
  }
}

/** The id of the level that the title screen opens on. */
export function latestLevel(game: Pick<ResolvedGame, 'levels'>, { progress }: ProgressStore): string {
  return (findLevel(game, progress.latest) ?? game.levels[0]).id;
}
