import type { Device } from './device';
import { labelKeys, type KeyLabels, type Layout } from './key-labels';
import { labelPad } from './pad-labels';
import type { BindingSettings, ControlScheme } from './scheme';
import { PAUSE_BUTTON } from './touch-buttons';
import type { TouchButton } from './view';

/** For a touch button that names no icon. */
export const DEFAULT_ICON = 'button';

interface PromptContext {
  device: Device;
  machine: string;
  settings: BindingSettings;
  layout: Layout;
  /** The gamepad's `id`. */
  padName: string;
}

/** A cap is `Touch`, the icon as one word, and the label. */
function touchCap({ icon = DEFAULT_ICON, label }: Omit<TouchButton, 'action'>): string {
  return `Touch ${encodeURIComponent(icon)} ${label}`;
}

function labelTouch(buttons: readonly TouchButton[]): KeyLabels {
  const gesture = (icon: string, label: string): string[][] => [[touchCap({ icon, label })]];
  return {
    move: gesture('stick', 'Stick'),
    forward: gesture('stick', 'Stick up'),
    back: gesture('stick', 'Stick down'),
    left: gesture('stick', 'Stick left'),
    right: gesture('stick', 'Stick right'),
    look: gesture('drag', 'Drag'),
    zoom: gesture('pinch', 'Pinch'),
    tap: gesture('hand', 'Tap'),
    'quick-save': [[touchCap(PAUSE_BUTTON), 'Quick save']],
    'quick-load': [[touchCap(PAUSE_BUTTON), 'Quick load']],
    ...Object.fromEntries(buttons.map((button) => [button.action, [[touchCap(button)]]])),
  };
}

function labelBindings(scheme: ControlScheme, { device, machine, settings, ...names }: PromptContext): KeyLabels {
  const { actions, touch } = scheme.of(machine);
  if (device === 'touch') return labelTouch(touch);
  const heeded = Object.keys({ ...actions, ...scheme.shared }).filter((name) => name !== 'debug');
  return {
    ...Object.fromEntries(heeded.map((name) => [name, [['Unbound']]])),
    ...(device === 'pad'
      ? labelPad(scheme.mapOf(settings, 'padBindings', machine), names.padName)
      : labelKeys(scheme.mapOf(settings, 'keyBindings', machine), names.layout)),
  };
}

/** What a prompt draws for each `{name}`, on the device in use. */
export function promptLabels(scheme: ControlScheme, context: PromptContext): KeyLabels {
  const labels = labelBindings(scheme, context);
  for (const [name, { [context.device]: controls = [] }] of Object.entries(scheme.prompts)) {
    const caps = controls.flatMap((control) => (control in labels ? labels[control][0] : []));
    if (caps.length > 0 && !scheme.actions.declared.has(name)) labels[name] = [caps];
  }
  return labels;
}
