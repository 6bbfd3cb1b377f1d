import { messageOf } from '../formats/errors';
import type { Controls } from '../input/controls';
import type { Ui } from '../ui/mount';
import { fetchCode } from './downloads';
import type { Play } from './play';

export interface DebugDeskParts {
  play: Play;
  ui: Ui;
  controls: Controls;
  canvas: HTMLCanvasElement;
  /** Called when closing the panel returns to play. */
  onPlaying(): void;
}

/** Opens the debug panel and the inspector, and passes on what is pressed there. */
export class DebugDesk {
  private inspector: Promise<unknown> | undefined;

  constructor(private readonly parts: DebugDeskParts) {}

  toggleOpen(): void {
    const { play } = this.parts;
    play.debug.toggleOpen();
    play.refreshPanel();
    if (play.debug.open) this.openInspector();
    else if (play.screen === 'playing') this.parts.onPlaying();
  }

  work(verb: 'toggle' | 'press', id: string): void {
    const { play } = this.parts;
    play.debug[verb](id, play.session);
    play.followOutcome();
    play.refreshPanel();
  }

  private openInspector(): void {
    const { play, ui, controls, canvas } = this.parts;
    controls.unlock();
    play.display.renderer.keepWork();
    this.inspector ??= fetchCode(import(/* webpackChunkName: "inspector" */ './inspector')).then(
      ({ Inspector }) => new Inspector(play, ui, canvas),
      (error: unknown) => {
        this.inspector = undefined;
        ui.update({ alert: messageOf(error) });
      },
    );
  }
}
