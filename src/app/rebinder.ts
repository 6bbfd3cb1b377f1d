import { DEFAULT_CONTROL_SETTINGS, type ControlSettings, type Rebindable } from '../formats/settings-controls';
import { captureKey } from '../input/capture';
import type { Gamepads } from '../input/gamepad';
import { OWN, SHARED } from '../input/machines';
import { clashesOf, mapOf, rebind, slotsOf, type Side } from '../input/rebinding';
import { MACHINES, type MachineName } from '../input/temporary';
import type { BindingRow, Bound, RebindingActions, RebindingState, Slot } from '../ui/controls/state';

/** Milliseconds. Any of a gamepad's buttons can be bound, so none is left to cancel with. */
const PAD_PATIENCE = 5000;

export interface RebinderParts {
  page: Window;
  pads: Gamepads;
  settings(): ControlSettings;
  change(patch: Partial<ControlSettings>): void;
  labelOf(code: string): string;
  onChange(): void;
}

/** What the Controls screen shows, and what its slots do. */
export class Rebinder implements RebindingActions {
  private waiting: { slot: Slot; over: AbortController } | undefined;
  private note = '';

  constructor(private readonly parts: RebinderParts) {}

  get state(): RebindingState {
    const groups = [{ id: 'shared', rows: this.rows() }, ...MACHINES.map((id) => ({ id, rows: this.rows(id) }))];
    return { groups, waiting: this.waiting?.slot ?? null, note: this.note };
  }

  readonly begin = (slot: Slot): void => {
    const { page, pads } = this.parts;
    this.waiting?.over.abort();
    const over = new AbortController();
    this.waiting = { slot, over };
    if (slot.side === 'keyBindings') {
      captureKey(page, (code) => this.bind(slot, code), over.signal);
    } else {
      pads.intercept = (code): void => this.bind(slot, code);
      const timer = setTimeout(this.cancel, PAD_PATIENCE);
      over.signal.addEventListener('abort', () => {
        clearTimeout(timer);
        pads.intercept = undefined;
      });
    }
    this.parts.onChange();
  };

  readonly cancel = (): void => this.finish('');

  readonly clear = (slot: Slot): void => this.bind(slot, null);

  readonly reset = (): void => {
    const { keyBindings, padBindings } = DEFAULT_CONTROL_SETTINGS;
    this.parts.change({ keyBindings, padBindings });
    this.finish('Every binding is back to its default.');
  };

  private bind(slot: Slot, code: string | null): void {
    const changed = rebind(this.parts.settings(), slot, code);
    if (changed) this.parts.change({ [slot.side]: changed });
    const done = code === null ? 'Cleared.' : `Bound to ${this.parts.labelOf(code).replace(/^Pad /, '')}.`;
    this.finish(changed ? done : 'Pause cannot be left unbound.');
  }

  private finish(note: string): void {
    this.waiting?.over.abort();
    this.waiting = undefined;
    this.note = note;
    this.parts.onChange();
  }

  private rows(machine?: MachineName): BindingRow[] {
    const bound = (side: Side, name: Rebindable): Bound[] => {
      const map = mapOf(this.parts.settings(), side);
      return slotsOf(map, name).map((code) => ({
        cap: this.parts.labelOf(code),
        clashes: clashesOf(map, name, code, machine),
      }));
    };
    return (Object.entries(machine ? OWN[machine] : SHARED) as [Rebindable, string][]).map(([name, label]) => ({
      name,
      label,
      keyBindings: bound('keyBindings', name),
      padBindings: bound('padBindings', name),
    }));
  }
}
