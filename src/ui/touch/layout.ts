import { STICK } from '../../formats/settings-touch';
import type { Machine } from '../hud/state';
import type { KeyCaps } from '../state';
import type { IconName } from '../widgets/icon';
import type { DefaultPlace } from './placement';

export interface TouchButton {
  control: string;
  label: string;
  icon: IconName;
}

const button = (control: string, label: string, icon: IconName): TouchButton => ({ control, label, icon });
const [RISE, SINK] = [button('up', 'Rise', 'rise'), button('down', 'Sink', 'sink')];

/** Each machine's buttons. The first is the large one under the thumb, and the rest follow `ARC` round it. */
export const TOUCH_BUTTONS: Record<Machine, readonly TouchButton[]> = {
  cube: [
    button('jump', 'Boost', 'boost'),
    button('flashlight', 'Light', 'flashlight'),
    button('magnet', 'Magnet', 'magnet'),
  ],
  walker: [
    button('jump', 'Jump', 'boost'),
    button('fire', 'Kick', 'kick'),
    button('use', 'Use', 'hand'),
    button('slow', 'Walk', 'steps'),
  ],
  drone: [RISE, button('faster', 'Faster', 'plus'), SINK, button('slower', 'Slower', 'minus')],
  gunner: [
    button('fire', 'Fire', 'rivet'),
    button('slow', 'Slow', 'clock'),
    button('jump', 'Jump', 'boost'),
    button('flashlight', 'Night', 'goggles'),
  ],
  ship: [
    button('fire', 'Burn', 'flame'),
    button('roll-right', 'Roll R', 'roll-right'),
    RISE,
    button('roll-left', 'Roll L', 'roll-left'),
    SINK,
  ],
};

export const ASSIST = button('assist', 'Assist', 'level');
export const RESTART = button('restart', 'Restart', 'restart');
export const PAUSE = button('pause', 'Pause', 'pause');

/** From the right. Assist is here so that no thumb switches it off in passing. */
function topButtons(machine: Machine): TouchButton[] {
  return [PAUSE, RESTART, ...(machine === 'ship' ? [ASSIST] : [])];
}

export function buttonsOf(machine: Machine): TouchButton[] {
  return [...(TOUCH_BUTTONS[machine] ?? []), ...topButtons(machine)];
}

/** Within a thumb's sweep. Buttons past the last start there, and are moved to the nearest free place. */
const ARC = [
  { x: 38, y: 38, size: 76 },
  { x: 27, y: 113, size: 54 },
  { x: 113, y: 27, size: 54 },
  { x: 91, y: 91, size: 54 },
  { x: 173, y: 27, size: 54 },
];

export function defaultPlaces(machine: Machine): DefaultPlace[] {
  return [
    ...topButtons(machine).map(({ control: id }, index): DefaultPlace => ({
      id,
      corner: 'top-right',
      x: 22 + 52 * index,
      y: 22,
      size: 44,
    })),
    { id: STICK, corner: 'bottom-left', x: 54, y: 62, size: 104 },
    ...(TOUCH_BUTTONS[machine] ?? []).map(({ control: id }, index): DefaultPlace => ({
      id,
      corner: 'bottom-right',
      ...ARC[Math.min(index, ARC.length - 1)],
    })),
  ];
}

/** What prompts show on a touch screen. A cap is `Touch`, an icon's name, and the words beside it. */
export function touchCaps(machine: Machine): KeyCaps {
  const cap = ({ icon, label }: Omit<TouchButton, 'control'>): string => `Touch ${icon} ${label}`;
  const stick = (way: string): string[][] => [[cap({ icon: 'stick', label: way })]];
  const drag = [[cap({ icon: 'drag', label: 'Drag' })]];
  const own = buttonsOf(machine);
  return {
    move: stick('Stick'),
    forward: stick('Stick up'),
    back: stick('Stick down'),
    left: stick('Stick left'),
    right: stick('Stick right'),
    look: drag,
    turn: drag,
    zoom: [[cap({ icon: 'pinch', label: 'Pinch' })]],
    talk: [[cap({ icon: 'hand', label: 'Tap' })]],
    roll: [
      own
        .filter(({ control }) => control.startsWith('roll'))
        .reverse()
        .map(cap),
    ],
    'quick-save': [[cap(PAUSE), 'Quick save']],
    'quick-load': [[cap(PAUSE), 'Quick load']],
    ...Object.fromEntries(own.map((each) => [each.control, [[cap(each)]]])),
  };
}
