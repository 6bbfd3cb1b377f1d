/** Turns presses of an action that is usually held into on and off. */
export class Toggles {
  readonly on = new Set<string>();
  private readonly wasDown = new Set<string>();

  /** Call once a tick for each action. Whether it is on, given whether its button is down. */
  pass(action: string, isDown: boolean, isToggle: boolean, isFrozen: boolean): boolean {
    const pressed = isDown && !this.wasDown.has(action);
    if (isDown) this.wasDown.add(action);
    else this.wasDown.delete(action);
    if (!isToggle) this.on.delete(action);
    if (!isToggle || isFrozen) return isDown;
    if (pressed && !this.on.delete(action)) this.on.add(action);
    return this.on.has(action);
  }
}
