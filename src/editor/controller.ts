import { attempt } from '../app/attempt';
import type { Editor, EditorHost } from '../app/editing/editor-link';
import { READABLE, readPicked, unzipped, type Picked } from '../app/files/picked';
import type { Session } from '../app/session/session';
import type { Level } from '../document/level';
import { EDITED } from '../formats/edited-file';
import { InputError, messageOf } from '../formats/errors';
import { checkDraft, findDraftFaults } from '../formats/level';
import type { ReadFile } from '../formats/models/model';
import { checkLevelFile } from '../formats/save';
import { Geometries } from '../sim/geometries';
import { windowOf } from '../ui/window';
import { newLevel } from './content/new-level';
import { addModels } from './dropping';
import { Editing } from './editing';
import { withKeys } from './model/fields';
import { Notifier } from './notifier';
import { PlayTest } from './play-test';
import { DraftHome } from './store/draft-home';
import { Drafts } from './store/drafts';
import { fetchEditedFile, FileHome } from './store/file-home';
import type { Home, ModelFiles } from './store/home';
import { ModelLibrary, recordingReads } from './store/model-library';

/** What `?edit=` calls a new level. */
export const NEW = 'new';

/** A level that was exported half-built opens too. */
const checkDropped: typeof checkLevelFile = (input, file, rules, modelFault) =>
  findDraftFaults(input, rules).length === 0
    ? { level: input as Level }
    : checkLevelFile(input, file, rules, modelFault);

/** Opens levels in the editor, one at a time, and closes each when the page goes on to something else. */
export class EditorController implements Editor {
  editing: Editing | undefined;
  private test: PlayTest | undefined;
  readonly drafts: Drafts;
  /** The name of the file that `offcut edit` serves, once that has been open. */
  fileName: string | undefined;
  /** Another level has been opened. */
  readonly changes = new Notifier();

  constructor(readonly host: EditorHost) {
    this.drafts = new Drafts(host.storage, host.game.id);
    const window = windowOf(host.canvas);
    window.addEventListener('pagehide', () => this.editing?.home.flush());
    window.addEventListener('beforeunload', (event) => {
      this.editing?.home.flush();
      if (this.drafts.journal.isAtRisk) event.preventDefault();
    });
  }

  async open(wanted: string): Promise<void> {
    const { drafts, host } = this;
    const { rules } = host.game;
    if (wanted === '') return this.openLatest();
    if (wanted === EDITED.id) {
      const file = await fetchEditedFile();
      if (!file || file.mistake !== undefined) throw new InputError(file?.mistake ?? 'The file could not be read.');
      this.fileName = file.name;
      return this.start(checkDraft(file.level ?? newLevel(rules), file.name, rules), new FileHome(drafts, file));
    }
    if (wanted === NEW) return this.start(newLevel(rules), new DraftHome(drafts));
    const read = await drafts.read(wanted);
    if (!read) throw new InputError('That level is not in My levels in this browser. To pass a level on, use Share.');
    const { draft, base, files } = read;
    return this.start(
      checkDraft(draft.level, draft.level.name, rules),
      new DraftHome(drafts, wanted, base, files),
      files,
    );
  }

  /** A route and medal times are the original's, and would soon be wrong. */
  remix({ game: { level } }: Session): Promise<void> {
    const name = / remix$/.test(level.name) ? level.name : `${level.name} remix`;
    return this.openCopy(
      withKeys(level, { name, route: undefined, medals: undefined }),
      this.host.sessions.shapes.filesOf({ level }),
    );
  }

  /** Stores a level as a new one of My levels, with the files that its models use, and opens that. */
  async openCopy(level: Level, readFile: ReadFile | undefined): Promise<void> {
    const { flow, sessions, game } = this.host;
    const load = (read: ReadFile): Promise<Geometries> => sessions.shapes.load({ level, readFile: read }, game.rules);
    const [geometries, files] = await flow.behindLoadingBar(() => recordingReads(readFile, game.readFile, load));
    const home = new DraftHome(this.drafts);
    home.keep(level, files);
    await this.start(level, home, files, geometries);
  }

  resume(): void {
    const { editing, host } = this;
    if (!editing) return;
    host.flow.start(editing.mode);
    editing.mode.start();
  }

  meet({ draft }: Session): void {
    if (!this.editing || draft === this.editing.draft) return;
    this.close({ editing: this.editing, test: this.test });
    this.editing = this.test = undefined;
    this.host.presenter.display.renderer.keepWork(false);
    this.host.ui.update({ testing: null });
    this.showInAddress();
  }

  follow(session: Session): void {
    this.test?.follow(session);
  }

  async drop(given: readonly Picked[]): Promise<void> {
    const picked = await unzipped(given);
    const models = picked.filter(({ path }) => READABLE.test(path));
    if (this.editing && models.length > 0 && !picked.some(({ path }) => /\.jsonc?$/i.test(path)))
      return addModels(this.editing, models, picked);
    const { level, readFile } = await readPicked(picked, this.host.game.rules, undefined, checkDropped);
    return this.openCopy(level, readFile);
  }

  play(fromPointer: boolean): void {
    this.attempt(async () => this.test?.start(fromPointer));
  }

  /** For a button: a refusal is shown as an alert. */
  attempt(work: () => Promise<unknown>): void {
    void attempt(this.host.ui, work);
  }

  /** One that cannot be opened gives way to a new level, or there would be no way to the others. */
  private async openLatest(): Promise<void> {
    const latest = (await this.drafts.list()).find(({ kind, isDeleted }) => kind === 'level' && !isDeleted);
    try {
      await this.open(this.fileName === undefined ? (latest?.id ?? NEW) : EDITED.id);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      await this.open(NEW);
      this.host.ui.update({ alert: `${messageOf(error)}\nThat level is kept as it is, and this is a new one.` });
    }
  }

  private async start(level: Level, home: Home, files?: ModelFiles, made?: Geometries): Promise<void> {
    const { host } = this;
    const { flow, sessions, game, presenter } = host;
    const models = new ModelLibrary(files, [home.readFile, game.readFile]);
    await presenter.display.prepare();
    // A level whose models are missing opens all the same, and lists that as a problem.
    const load = (): Promise<Geometries> =>
      sessions.shapes.load({ level, readFile: models.read }, game.rules).catch(() => new Geometries(game.rules));
    const editing = new Editing(host, { level, home, models, geometries: made ?? (await flow.behindLoadingBar(load)) });
    const old = { editing: this.editing, test: this.test };
    this.editing = editing;
    this.test = new PlayTest(editing, () => this.resume());
    presenter.display.renderer.keepWork();
    editing.listen(() => this.showInAddress());
    this.changes.notify();
    this.resume();
    this.close(old);
    this.showInAddress();
    await flow.settled();
    await editing.whenReady();
  }

  private close({ editing, test }: { editing?: Editing; test?: PlayTest }): void {
    editing?.close();
    test?.close();
  }

  /** So that a reload comes back to the same level. */
  private showInAddress(): void {
    const { location, history } = windowOf(this.host.canvas);
    const { home } = this.editing ?? {};
    const address = new URL(location.href);
    if (home) {
      address.searchParams.set('edit', home.status.text === '' ? NEW : home.id);
      address.searchParams.delete('level');
      address.hash = '';
    } else {
      address.searchParams.delete('edit');
    }
    if (address.href !== location.href) history.replaceState(null, '', address);
  }
}
