import type { ControlSettings, Rebindings } from '../../formats/settings-controls';
import { captureKey } from '../../input/capture';
import type { Gamepads } from '../../input/gamepad';
import type { Labels } from '../../input/machine-controls';
import { clashesOf, rebind, slotsOf } from '../../input/rebinding';
import type { ControlScheme, Side } from '../../input/scheme';
import type { BindingRow, Bound, RebindingActions, RebindingState, Slot } from '../../ui/controls/state';

/** Milliseconds. Any of a gamepad's buttons can be bound, so none is left to cancel with. */
const PAD_TIMEOUT = 5000;

interface RebinderParts {
  page: Window;
  pads: Gamepads;
  scheme(): ControlScheme;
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
    return { groups: this.groups(), waiting: this.waiting?.slot ?? null, note: this.note };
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
      const timer = setTimeout(this.cancel, PAD_TIMEOUT);
      over.signal.addEventListener('abort', () => {
        clearTimeout(timer);
        pads.intercept = undefined;
      });
    }
    this.parts.onChange();
  };

  readonly cancel = (): void => this.finish('');

  readonly clear = (slot: Slot): void => this.bind(slot, null);

  /** It keeps the bindings of actions that this game lacks, since another game may share the settings. */
  readonly reset = (): void => {
    const { rebindable } = this.parts.scheme();
    const foreign = (side: Side): Rebindings =>
      Object.fromEntries(Object.entries(this.parts.settings()[side]).filter(([name]) => !rebindable.includes(name)));
    this.parts.change({ keyBindings: foreign('keyBindings'), padBindings: foreign('padBindings') });
    this.finish('Every binding is back to its default.');
  };

  private bind(slot: Slot, code: string | null): void {
    const changed = rebind(this.parts.scheme(), this.parts.settings(), slot, code);
    if (changed) this.parts.change(slot.side === 'keyBindings' ? { keyBindings: changed } : { padBindings: changed });
    const done = code === null ? 'Cleared.' : `Bound to ${this.parts.labelOf(code).replace(/^Pad /, '')}.`;
    this.finish(changed ? done : 'Pause cannot be left unbound.');
  }

  private finish(note: string): void {
    this.waiting?.over.abort();
    this.waiting = undefined;
    this.note = note;
    this.parts.onChange();
  }

  /** A tab for what all machines share, and one for each that has actions. A game of one machine needs only one. */
  private groups(): RebindingState['groups'] {
    const scheme = this.parts.scheme();
    const { machines, shared } = scheme;
    if (machines.length === 1)
      return [{ id: 'bindings', rows: this.rows({ ...scheme.of(machines[0]).actions, ...shared }, machines[0]) }];
    return [
      { id: 'shared', rows: this.rows(shared, '', machines) },
      ...machines.map((machine) => ({ id: machine || 'player', rows: this.rows(scheme.of(machine).actions, machine) })),
    ].filter(({ rows }) => rows.length > 0);
  }

  /** As they are bound on `machine`, with the clashes that they have on any of `usedOn`. */
  private rows(labels: Labels, machine: string, usedOn: readonly string[] = [machine]): BindingRow[] {
    const [scheme, settings] = [this.parts.scheme(), this.parts.settings()];
    const boundOn = (side: Side): ((name: string) => Bound[]) => {
      const map = scheme.mapOf(settings, side, machine);
      const maps = new Map(usedOn.map((each) => [each, scheme.mapOf(settings, side, each)]));
      return (name) =>
        slotsOf(map, name).map((code) => ({
          cap: this.parts.labelOf(code),
          clashes: clashesOf(scheme, maps, name, code),
        }));
    };
    const [keys, pad] = [boundOn('keyBindings'), boundOn('padBindings')];
    return Object.entries(labels).map(([name, label]) => ({
      name,
      machine,
      label,
      keyBindings: keys(name),
      padBindings: pad(name),
    }));
  }
}
