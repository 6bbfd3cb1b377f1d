import type { ControlSettings, Rebindable, Rebindings } from '../formats/settings-controls';
import { DEFAULT_ACTION_MAP, DEFAULT_PAD_MAP, type ActionMap } from './action-map';
import { OWN, SHARED } from './machines';
import { MACHINES, type MachineName } from './temporary';

/** The two halves of the action map, by the settings that hold their changes. */
export type Side = 'keyBindings' | 'padBindings';
type Bound = Pick<ControlSettings, Side>;

const DEFAULTS: Record<Side, ActionMap> = { keyBindings: DEFAULT_ACTION_MAP, padBindings: DEFAULT_PAD_MAP };
const SHIFTS = ['ShiftLeft', 'ShiftRight'];

export function mapOf(settings: Bound, side: Side): ActionMap {
  return { ...DEFAULTS[side], ...settings[side] };
}

/** An action's codes as a player counts them: both Shift keys are one. */
export function slotsOf(map: ActionMap, name: Rebindable): string[] {
  return [...new Set(map[name]?.map((code) => (SHIFTS.includes(code) ? SHIFTS[0] : code)))];
}

/** The side's changes with `code` in one slot, or with that slot emptied. Undefined if pause would have nothing. */
export function rebind(
  settings: Bound,
  { side, name, slot }: { side: Side; name: Rebindable; slot: number },
  code: string | null,
): Rebindings | undefined {
  const slots = slotsOf(mapOf(settings, side), name);
  slots.splice(slot, 1, ...(code === null ? [] : [code]));
  const codes = [...new Set(slots.flatMap((each) => (SHIFTS.includes(each) ? SHIFTS : each)))];
  if (name === 'pause' && codes.length === 0) return undefined;
  const isDefault = codes.join() === (DEFAULTS[side][name] ?? []).join();
  const others = Object.entries(settings[side]).filter(([other]) => other !== name);
  return Object.fromEntries(isDefault ? others : [...others, [name, codes]]);
}

/** The names of the other actions that `code` works on this machine, or on any for one that all machines share. */
export function clashesOf(map: ActionMap, name: Rebindable, code: string, machine?: MachineName): string[] {
  const beside = (machine ? [machine] : MACHINES).flatMap((each) => Object.entries({ ...OWN[each], ...SHARED }));
  const clashing = beside.filter(([other]) => other !== name && slotsOf(map, other as Rebindable).includes(code));
  return [...new Set(clashing.map(([, label]) => label))];
}
