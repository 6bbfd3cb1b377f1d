import type { Rebindings } from '../formats/settings-controls';
import type { ActionMap } from './action-map';
import { SHIFTS, type BindingSettings, type ControlScheme, type Side } from './scheme';

/** An action's codes as a player counts them: both Shift keys are one. */
export function slotsOf(map: ActionMap, name: string): string[] {
  return [...new Set(map.get(name)?.map((code) => (SHIFTS.includes(code) ? SHIFTS[0] : code)))];
}

/** The side's changes with `code` in one slot, or with that slot emptied. Undefined if pause would have nothing. */
export function rebind(
  scheme: ControlScheme,
  settings: BindingSettings,
  { side, name, slot, machine = '' }: { side: Side; name: string; slot: number; machine?: string },
  code: string | null,
): Rebindings | undefined {
  const slots = slotsOf(scheme.mapOf(settings, side, machine), name);
  slots.splice(slot, 1, ...(code === null ? [] : [code]));
  const codes = [...new Set(slots.flatMap((each) => (SHIFTS.includes(each) ? SHIFTS : each)))];
  if (name === 'pause' && codes.length === 0) return undefined;
  const others = Object.fromEntries(Object.entries(settings[side]).filter(([other]) => other !== name));
  const defaults = scheme.mapOf({ ...settings, [side]: others }, side, machine).get(name) ?? [];
  return codes.join() === defaults.join() ? others : { ...others, [name]: codes };
}

/** The labels of the other bindings that share `code` with this one, on any of these machines. */
export function clashesOf(
  scheme: ControlScheme,
  maps: ReadonlyMap<string, ActionMap>,
  name: string,
  code: string,
): string[] {
  const labels = [...maps].flatMap(([machine, map]) =>
    Object.entries({ ...scheme.of(machine).actions, ...scheme.shared })
      .filter(([other]) => other !== name && [name, other].every((each) => slotsOf(map, each).includes(code)))
      .map(([, label]) => label),
  );
  return [...new Set(labels)];
}
