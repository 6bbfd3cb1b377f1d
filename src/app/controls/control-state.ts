import type { Controls } from '../../input/controls';
import type { KeyLabels } from '../../input/key-labels';
import { DEFAULT_ICON } from '../../input/prompts';
import { SHARED, type ControlScheme } from '../../input/scheme';
import type { TouchButton } from '../../input/view';
import { clamp } from '../../math/scalar';
import type { ControlsState, InputState, TouchFace } from '../../ui/controls/state';

const QUICK = ['quick-save', 'quick-load'];
const LAST_ROWS = Object.fromEntries([...QUICK, 'restart', 'pause', 'debug'].map((name) => [name, SHARED[name]]));
/** A meter moves in this many steps, so that a change too small to see redraws nothing. */
const METER_STEPS = 50;

function faceOf({ action, label, icon = DEFAULT_ICON, stroke, color, top = false }: TouchButton): TouchFace {
  return { action, label, icon, stroke, color, top };
}

/** What the menus show of a game's controls. `keys` are the prompts' for this machine. */
export function controlsState(scheme: ControlScheme, machine: string, keys: KeyLabels, toggled = ''): ControlsState {
  // A control that is only reached through the pause menu needs no row.
  const isShown = ([name, label]: [string, string]): boolean =>
    name in keys && !(QUICK.includes(name) && keys[name][0].includes(label));
  return {
    list: Object.entries({ ...scheme.of(machine).list, ...scheme.offered, ...LAST_ROWS })
      .filter(isShown)
      .map(([name, label]) => ({
        name,
        label: name === toggled ? `${label.replace(' (hold)', '')} (on, off)` : label,
      })),
    toggles: [...scheme.toggles].map(([setting, labels]) => ({
      setting,
      label: `Toggle ${labels.join(' and ').toLowerCase()}`,
    })),
    touch: [...new Set([...scheme.machines, machine])].map((each) => ({
      machine: each,
      buttons: scheme.of(each).touch.map(faceOf),
    })),
  };
}

/** Under a fixed camera nothing zooms, and looking can only aim. */
export function fixedViewRows(rows: ControlsState['list'], isAiming: boolean): ControlsState['list'] {
  return rows
    .filter(({ name }) => name !== 'zoom' && (isAiming || name !== 'look'))
    .map((row) => (row.name === 'look' ? { ...row, label: 'Aim' } : row));
}

/** What changes from moment to moment. */
export function inputState(controls: Controls): InputState {
  const { device, current, touches, toggles, toggled = '', buttonStates, look } = controls;
  const lit = [...touches.pressed, ...toggles.on];
  const buttons = (device === 'touch' ? current.touch : []).flatMap((button) => {
    const { on = false, meter, label = button.label, absent } = buttonStates.get(button) ?? {};
    if (absent) return [];
    return {
      action: button.action,
      label,
      on: on || lit.includes(button.action),
      // Rounded down, so that it is never shown full before it is.
      meter: meter === undefined ? null : Math.floor(clamp(meter || 0, 0, 1) * METER_STEPS + 1e-9) / METER_STEPS,
      hidden: controls.enabled
        ? look.viewHeld && !(button.top && button.action in controls.scheme.shared)
        : !controls.worksInMenu(button.action),
    };
  });
  return {
    device,
    toggled,
    armed: current.armed ?? false,
    buttons,
    stick: touches.stick,
    stickHidden: look.viewHeld || !controls.enabled,
  };
}
