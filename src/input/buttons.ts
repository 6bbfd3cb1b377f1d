/** Presses pile up while nothing samples them, and a long backlog would play on by itself. */
const MOST_QUEUED = 3;

interface Button {
  /** What is holding it down: several keys can share a button. */
  sources: Set<string>;
  queued: number;
  reported: boolean;
}

/** Turns presses and releases that come at any time into one state a tick, losing no press. */
export class Buttons<Name> {
  private readonly buttons = new Map<Name, Button>();

  press(name: Name, source: string): void {
    const button = this.buttons.get(name) ?? { sources: new Set(), queued: 0, reported: false };
    this.buttons.set(name, button);
    if (button.sources.size === 0) button.queued = Math.min(button.queued + 1, MOST_QUEUED);
    button.sources.add(source);
  }

  release(source: string): void {
    for (const button of this.buttons.values()) button.sources.delete(source);
  }

  /** Lets go of everything, and forgets the presses that no tick has seen. */
  clear(): void {
    this.buttons.clear();
  }

  isDown(name: Name): boolean {
    return (this.buttons.get(name)?.sources.size ?? 0) > 0;
  }

  /** Whether the button is down for this tick. Call it once a tick for each button. */
  sample(name: Name): boolean {
    const button = this.buttons.get(name);
    if (!button) return false;
    if (button.queued === 0) {
      button.reported = button.sources.size > 0;
    } else if (button.reported) {
      // The simulation can tell two presses apart only by a tick with the button up.
      button.reported = false;
    } else {
      button.queued--;
      button.reported = true;
    }
    return button.reported;
  }
}
