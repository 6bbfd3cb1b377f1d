import type { Controls } from '../../input/controls';
import { setFullscreen } from '../display/fullscreen';

/** Takes the mouse for play, and decides what a refusal means. */
export class MouseCapture {
  private refusedOnce = false;

  constructor(
    private readonly document: Document,
    private readonly controls: Controls,
    /** False while the debug panel or a driving program needs the mouse left alone. */
    private readonly isWanted: () => boolean,
    private readonly wantsFullscreen: () => boolean,
  ) {}

  /** False if the browser refused. A gamepad or a finger needs no lock. */
  async take(): Promise<boolean> {
    if (!this.isWanted()) return true;
    // Asking for fullscreen uses up the gesture, so the lock is asked for first.
    const locked = this.controls.device === 'keyboard' && !this.controls.isViewFixed ? this.controls.lock() : true;
    if (this.wantsFullscreen()) setFullscreen(this.document, true);
    return locked;
  }

  /**
   * Whether play should resume. Chromium refuses for a moment after Esc ends a lock, which is worth another click.
   * After a second refusal, or where there has never been a lock, play goes on without.
   */
  async takeToResume(): Promise<boolean> {
    const resumes = (await this.take()) || this.refusedOnce || !this.controls.canLock;
    this.refusedOnce = !resumes;
    return resumes;
  }
}
