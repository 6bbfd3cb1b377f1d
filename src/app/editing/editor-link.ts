import type { Havok } from '../../physics/havok';
import type { ResolvedGame } from '../../rules/game-definition';
import type { Ui } from '../../ui/mount';
import type { EditorActions } from '../../ui/state';
import { attempt } from '../attempt';
import type { Presenter } from '../display/presenter';
import { fetchCode } from '../downloads';
import type { Picked } from '../files/picked';
import type { Flow } from '../modes/flow';
import type { ModeStack } from '../modes/stack';
import type { Session } from '../session/session';
import type { Sessions } from '../session/sessions';
import type { Storage } from '../storage/storage';
import type { View } from '../view';

/** The parts of the page that the editor works with. */
export interface EditorHost {
  game: ResolvedGame;
  views: readonly View[];
  havok: Havok;
  canvas: HTMLCanvasElement;
  ui: Ui;
  modes: ModeStack;
  flow: Flow;
  sessions: Sessions;
  presenter: Presenter;
  storage: Storage;
  /** Goes to the title screen. */
  leave(): Promise<unknown>;
  onError(error: unknown): void;
}

/** What the page asks of the editor. */
export interface Editor {
  /** Opens what `?edit=` names. Empty opens the latest level, or a new one. */
  open(id: string): Promise<void>;
  /** Opens a copy of a session's level. */
  remix(session: Session): Promise<void>;
  /** Comes back from playing. */
  resume(): void;
  /** Another session has come on the screen. */
  meet(session: Session): void;
  /** After each of the player's ticks. */
  follow(session: Session): void;
  drop(picked: readonly Picked[]): Promise<void>;
}

export type LoadEditor = () => Promise<{ makeEditor(this: void, host: EditorHost): Editor }>;

/** Fetches the editor when it is first asked for. */
export class EditorLink {
  editor: Editor | undefined;
  readonly actions: EditorActions = {
    open: () => void this.use((editor) => editor.open('')),
    remix: () => void this.use((editor) => editor.remix(this.host.flow.session)),
    resume: () => this.editor?.resume(),
  };
  private isOpening = false;

  constructor(
    private readonly host: EditorHost,
    private readonly load: LoadEditor | undefined,
  ) {}

  /** For `?edit`. Beside `?level=` it remixes that. A level that is refused gives way to the title screen. */
  async openAtStart(id: string, remixes: boolean): Promise<void> {
    const { flow, ui } = this.host;
    let alert = '';
    const open = (editor: Editor): Promise<void> =>
      remixes && id === '' ? editor.remix(flow.session) : editor.open(id);
    if (await this.use(open, { update: (patch) => (alert = patch.alert ?? '') })) return;
    await this.host.leave();
    ui.update({ alert });
  }

  private async use(work: (editor: Editor) => Promise<void>, ui: Pick<Ui, 'update'> = this.host.ui): Promise<boolean> {
    const { host, load } = this;
    if (!load || this.isOpening) return false;
    this.isOpening = true;
    const opened = await attempt(ui, async () => {
      this.editor ??= (await host.flow.behindLoadingBar(() => fetchCode(load()))).makeEditor(host);
      await work(this.editor);
    });
    this.isOpening = false;
    return opened;
  }
}
