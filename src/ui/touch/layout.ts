import type { Machine } from '../hud/state';
import type { KeyCaps } from '../state';
import type { IconName } from '../widgets/icon';

export interface TouchButton {
  control: string;
  label: string;
  icon: IconName;
}

const button = (control: string, label: string, icon: IconName): TouchButton => ({ control, label, icon });
const [RISE, SINK] = [button('up', 'Rise', 'rise'), button('down', 'Sink', 'sink')];

/** Each machine's buttons. The first is the large one under the thumb, and touch.css sets the rest out round it. */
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

/** What prompts show on a touch screen. A cap is `Touch`, an icon's name, and the words beside it. */
export function touchCaps(machine: Machine): KeyCaps {
  const cap = ({ icon, label }: Omit<TouchButton, 'control'>): string => `Touch ${icon} ${label}`;
  const stick = (way: string): string[][] => [[cap({ icon: 'stick', label: way })]];
  const drag = [[cap({ icon: 'drag', label: 'Drag' })]];
  const own = [...TOUCH_BUTTONS[machine], ...(machine === 'ship' ? [ASSIST] : []), RESTART, PAUSE];
  return {
    move: stick('Left thumb'),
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
