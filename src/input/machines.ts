import type { Action } from '../components/core/actions';
import type { ControlSettings, Rebindable } from '../formats/settings-controls';
import type { ActionMap } from './action-map';
import type { MachineName } from './temporary';

type Names = Partial<Record<Rebindable, string>>;

const ZOOM: Names = { 'zoom-in': 'Zoom in', 'zoom-out': 'Zoom out' };
const LIFT: Names = { up: 'Rise', down: 'Sink' };

/** What each machine heeds besides SHARED, and what it calls it. */
export const OWN: Record<MachineName, Names> = {
  cube: { jump: 'Boost', magnet: 'Magnet', flashlight: 'Flashlight', ...ZOOM },
  walker: { jump: 'Jump', use: 'Talk, pick up', fire: 'Kick, throw', slow: 'Walk', ...ZOOM },
  drone: { ...LIFT, faster: 'Faster', slower: 'Slower' },
  gunner: { jump: 'Jump', fire: 'Fire', slow: 'Bullet time', flashlight: 'Night vision' },
  ship: {
    fire: 'Afterburner',
    ...LIFT,
    'roll-left': 'Roll left',
    'roll-right': 'Roll right',
    assist: 'Flight assist',
    'pitch-up': 'Nose up',
    'pitch-down': 'Nose down',
    'yaw-left': 'Nose left',
    'yaw-right': 'Nose right',
  },
};

export const SHARED: Names = {
  forward: 'Forward',
  back: 'Backward',
  left: 'Left',
  right: 'Right',
  'look-up': 'Look up',
  'look-down': 'Look down',
  'look-left': 'Look left',
  'look-right': 'Look right',
  restart: 'Restart',
  pause: 'Pause',
  'quick-save': 'Quick save',
  'quick-load': 'Quick load',
  debug: 'Debug panel',
};

/** A drone or a ship also rises on `jump`, and any machine has a flashlight. Neither may ride on a button with another job. */
export function mapFor(machine: MachineName, map: ActionMap): ActionMap {
  const taken = (Object.keys(OWN[machine]) as Rebindable[]).flatMap((name) => map[name] ?? []);
  const spare = (['jump', 'flashlight'] as const).filter((name) => !(name in OWN[machine]));
  return {
    ...map,
    ...Object.fromEntries(spare.map((name) => [name, map[name]?.filter((code) => !taken.includes(code))])),
  };
}

/** Each machine's held action, and the setting that makes a toggle of it. */
export const HOLDS: Partial<Record<MachineName, readonly [Action, keyof ControlSettings]>> = {
  cube: ['magnet', 'toggleMagnet'],
  walker: ['slow', 'toggleSlow'],
  gunner: ['slow', 'toggleSlow'],
  ship: ['fire', 'toggleAfterburner'],
};
