/** A browser that has said nothing after this many milliseconds is taken to have refused. */
const TIMEOUT = 3000;

/** Pointer lock on one element, the same in every browser and never throwing. */
export class PointerLock {
  /** Whether the browser has ever granted it. */
  hasWorked = false;
  /** Play wants the lock, and the browser has refused it or has none. */
  refused = false;
  private wanted = false;

  constructor(
    private readonly canvas: HTMLElement,
    onChange: (locked: boolean) => void,
    signal: AbortSignal,
  ) {
    const notify = (): void => {
      if (this.locked) [this.hasWorked, this.refused] = [true, false];
      // A lock can arrive after a menu has opened, where it would leave the player with no cursor.
      if (this.locked && !this.wanted) this.release();
      else onChange(this.locked);
    };
    canvas.ownerDocument.addEventListener('pointerlockchange', notify, { signal });
  }

  get locked(): boolean {
    return this.canvas.ownerDocument.pointerLockElement === this.canvas;
  }

  /** False if `release` was called while the browser was deciding. */
  private get granted(): boolean {
    return this.locked && this.wanted;
  }

  private get denied(): boolean {
    return !this.locked && this.wanted;
  }

  /** Asks for raw movement, free of the system's acceleration, and settles for a plain lock. */
  async request(): Promise<boolean> {
    this.wanted = true;
    if (this.locked) return true;
    if (!(await this.ask({ unadjustedMovement: true }))) await this.ask();
    this.refused = this.denied;
    return this.granted;
  }

  release(): void {
    this.wanted = this.refused = false;
    if (this.locked) this.canvas.ownerDocument.exitPointerLock();
  }

  /** Waits for the browser's answer, yes or no. Returns false only if it does not support the options. */
  private async ask(options?: PointerLockOptions): Promise<boolean> {
    const page = this.canvas.ownerDocument;
    const done = new AbortController();
    const { signal } = done;
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      await new Promise<unknown>((resolve, reject) => {
        timer = setTimeout(resolve, TIMEOUT);
        // Older browsers return nothing and answer by event. Newer ones do both, and only the promise says why.
        const reply = this.canvas.requestPointerLock(options) as Promise<void> | undefined;
        if (reply) {
          reply.then(resolve, reject);
          return;
        }
        page.addEventListener('pointerlockchange', resolve, { signal });
        page.addEventListener('pointerlockerror', resolve, { signal });
      });
      return true;
    } catch (error) {
      return (error as Partial<Error> | undefined)?.name !== 'NotSupportedError';
    } finally {
      clearTimeout(timer);
      done.abort();
    }
  }
}
