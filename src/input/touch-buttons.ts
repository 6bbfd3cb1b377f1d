import type { TouchButton } from './view';

export const PAUSE_BUTTON: TouchButton = { action: 'pause', label: 'Pause', icon: 'pause', stroke: 3.4, top: true };
export const RESTART_BUTTON: TouchButton = { action: 'restart', label: 'Restart', icon: 'restart', top: true };
export const JUMP_BUTTON: TouchButton = { action: 'jump', label: 'Jump', icon: 'jump', stroke: 3.4 };
export const RISE_BUTTON: TouchButton = { action: 'up', label: 'Rise', icon: 'rise' };
export const SINK_BUTTON: TouchButton = { action: 'down', label: 'Sink', icon: 'sink' };
export const FLASHLIGHT_BUTTON: TouchButton = {
  action: 'flashlight',
  label: 'Light',
  icon: 'flashlight',
  state: (world, id) => ({ on: world.columns.player.flashlight[id] === 1 }),
};

const STANDARD: readonly TouchButton[] = [JUMP_BUTTON, RISE_BUTTON, SINK_BUTTON, FLASHLIGHT_BUTTON];

/** For an action that no view has given a button. A standard action has its usual icon. */
export function standardButton(action: string, label: string): TouchButton {
  return { ...STANDARD.find((button) => button.action === action), action, label };
}
