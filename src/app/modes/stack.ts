import type { Session } from '../session/session';
import type { Mode, SessionMode } from './mode';

function hasSession(mode: Mode): mode is SessionMode {
  return mode.session !== undefined;
}

/** The page's modes, from the one at the bottom, which always has a session, to the one that has the screen. */
export class ModeStack {
  private modes: readonly Mode[] = [];

  /** `onChange` is called before any mode that has left is closed, so nothing shows a game that has been freed. */
  constructor(private readonly onChange: () => void) {}

  get top(): Mode {
    return this.modes[this.modes.length - 1];
  }

  /** The mode whose game is on the screen. */
  get shown(): SessionMode {
    return this.modes.findLast(hasSession) as SessionMode;
  }

  get sessions(): Session[] {
    return this.modes.filter(hasSession).map(({ session }) => session);
  }

  has(mode: Mode): boolean {
    return this.modes.includes(mode);
  }

  find<Kind extends Mode>(kind: abstract new (...parts: never[]) => Kind): Kind | undefined {
    return this.modes.findLast((mode): mode is Kind => mode instanceof kind);
  }

  /** `replacing` leaves from wherever it is. */
  push(mode: Mode, replacing?: Mode): void {
    this.set([...this.modes.filter((each) => each !== mode && each !== replacing), mode]);
  }

  remove(mode: Mode | undefined): void {
    if (mode && this.has(mode)) this.set(this.modes.filter((each) => each !== mode));
  }

  /** Closes every mode, and starts again from this one. */
  reset(mode: SessionMode): void {
    this.set([mode]);
  }

  private set(modes: readonly Mode[]): void {
    const left = this.modes.filter((mode) => !modes.includes(mode));
    this.modes = modes;
    this.onChange();
    for (const mode of left.reverse()) {
      mode.close?.();
      if (!mode.borrowsSession) mode.session?.game.dispose();
    }
  }
}
