/** Seconds over which frames are counted: any less and the number changes too fast to read. */
const WINDOW = 0.5;

/** Frames a second, for the HUD and the debug panel. */
export class FrameRate {
  /** 0 until it is known. */
  value = 0;
  private frames = 0;
  private seconds = 0;

  /** Takes the length of a real frame. */
  observe(seconds: number): void {
    this.frames++;
    this.seconds += seconds;
    if (this.seconds < WINDOW) return;
    this.value = Math.max(1, Math.round(this.frames / this.seconds));
    this.frames = this.seconds = 0;
  }
}
