import type { EditorHost } from '../../app/editing/editor-link';
import type { Mode } from '../../app/modes/mode';
import type { Session } from '../../app/session/session';
import type { AudioState } from '../../audio/game-audio';
import type { Shot } from '../../camera/viewpoint';
import type { Frame } from '../../render/frame';
import { windowOf } from '../../ui/window';
import type { Preview } from './preview';

/** Frames drawn after a change, since shade and mirrors take a few to catch up. */
const AFTER_CHANGE = 6;
/** Milliseconds between frames while nothing changes, for whatever else may have: the canvas, the preset or the context. */
const AT_REST = 1000;
/** Vertices a frame. It is enough to fill the hole that a moved block leaves in the floor, before the next stage does. */
const BAKE_BUDGET = 300;
/** In seconds. */
const LONGEST_STEP = 0.1;

interface EditModeParts {
  host: EditorHost;
  preview: Preview;
  shot(): Shot;
  /** Before each frame, drawn or not. */
  advance(seconds: number): void;
  onDrawn(): void;
}

/** Building. It draws only while something changes, which leaves a machine with no GPU its time for the rest. */
export class EditMode implements Mode {
  readonly screen = 'editing';
  readonly aim = 'held';
  readonly borrowsSession = true;
  readonly drawsItself = true;
  audio: AudioState = { silent: true, music: 'none' };
  private framesOwed = 0;
  private bakeBudget = 0;
  private drawnAt = 0;
  private request: number | undefined;

  constructor(private readonly parts: EditModeParts) {}

  get session(): Session {
    return this.parts.preview.session;
  }

  /** Call once it is on the stack. */
  start(): void {
    const window = windowOf(this.parts.host.canvas);
    let [last, wasDrawn] = [performance.now(), false];
    const frame = (): void => {
      const now = performance.now();
      this.request = window.requestAnimationFrame(frame);
      try {
        wasDrawn = this.parts.host.modes.top === this && this.step((now - last) / 1000, wasDrawn);
      } catch (error) {
        this.parts.host.onError(error);
      }
      last = now;
    };
    this.close();
    this.redraw();
    this.request = window.requestAnimationFrame(frame);
  }

  redraw(): void {
    this.framesOwed = AFTER_CHANGE;
  }

  playMusic(music: string): void {
    this.audio = { silent: true, music };
    if (this.parts.host.modes.top === this) this.parts.host.presenter.audio.set(this.audio);
    this.redraw();
  }

  adjust(frame: Frame): Frame {
    const { viewpoint, lens } = this.parts.shot();
    // Another object than `viewpoint`, so that nothing is thinned out to show the player.
    return { ...frame, viewpoint, cullFrom: { ...viewpoint }, lens, eyesOf: undefined, bakeBudget: this.bakeBudget };
  }

  close(): void {
    if (this.request !== undefined) windowOf(this.parts.host.canvas).cancelAnimationFrame(this.request);
  }

  /** True if it has drawn. Only a frame that follows another says anything of the frame rate. */
  private step(seconds: number, follows: boolean): boolean {
    const { parts } = this;
    const { presenter } = parts.host;
    const startedAt = performance.now();
    parts.advance(Math.min(seconds, LONGEST_STEP));
    if (presenter.display.busy || (this.framesOwed === 0 && startedAt - this.drawnAt < AT_REST)) return false;
    this.framesOwed = Math.max(0, this.framesOwed - 1);
    this.drawnAt = startedAt;
    // The frame that first shows an edit does nothing else.
    this.bakeBudget = parts.preview.sync() && !follows ? 0 : BAKE_BUDGET;
    presenter.draw(0, follows ? { interval: seconds, startedAt, isPlaying: true } : undefined);
    parts.onDrawn();
    return true;
  }
}
