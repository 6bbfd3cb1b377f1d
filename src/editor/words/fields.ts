// Plain words for the stock components and their fields. Any other is called by its name.
import type { JointType } from '../../components/joints';
import { ownValue } from '../../ecs/record';
import type { FieldValue } from '../model/fields';
import type { Thing } from '../model/things';
import { spelledOut } from './plain';

export interface FieldWords {
  label: string;
  unit?: string;
  /** What a slider covers. A number that is typed may lie outside it. */
  range?: readonly [number, number];
  /** It takes a prefab's name as well as a placement's. */
  takesPrefab?: boolean;
}

const COMPONENTS: Readonly<Partial<Record<string, string>>> = {
  ...{ body: 'Loose, with weight', collider: 'Solid', renderable: 'Look', faces: 'Look of each side', volume: 'Area' },
  ...{
    conveyor: 'Belt',
    watcher: 'Security camera',
    latch: 'Target',
    hazard: 'Loses the level',
    goal: 'Wins the level',
  },
  ...{ parent: 'Attached to another', player: 'Machine', character: 'Walking', drive: 'Sliding', boost: 'Hop' },
  ...{
    magnetic: 'Holds a magnet',
    keepsake: 'Comes back if lost',
    emitter: 'Particles',
    dialogue: 'Talk',
    pane: 'Glass',
  },
  ...{
    slight: 'Fades before the camera',
    velocity: 'Drift',
    spin: 'Spin',
    cable: 'Shows its cable',
    prompt: 'Message',
  },
  ...{
    spawner: 'Stray field',
    focus: 'Slow time',
    variant: 'Only sometimes there',
    refill: 'Rivets',
    sparring: 'Boxing',
  },
  ...{ ambient: 'Light in the shade', scenery: 'Scenery', hopOut: 'Hopping out of a machine', camera: 'Camera' },
};

/** Those that matter less to a builder, and so start folded. */
export const FOLDED = [
  'collider',
  'sound',
  'drive',
  'boost',
  'character',
  'hands',
  'kick',
  'focus',
  'tally',
  'hull',
  'ship',
];

type Row = readonly [label: string, unit?: string, low?: number, high?: number];

/** By `component.field`, or by a field's name in any component. */
const FIELDS: Readonly<Partial<Record<string, Row>>> = {
  when: ['Works while'],
  'door.when': ['Opens while'],
  'joint.when': ['Motor runs while'],
  'variant.when': ['Is there if'],
  'timer.when': ['Started by'],
  'toggle.when': ['Flipped by'],
  'counter.when': ['Counts'],
  'relay.when': ['On while all of'],
  'relay.any': ['And any of'],
  'counter.reset': ['Reset by'],
  sets: ['Switches'],
  flags: ['Switches'],
  counts: ['Switches, one for each fuse'],
  clears: ['Switches off'],
  color: ['Colour'],
  tint: ['Colour'],
  prefab: ['Kind'],
  mass: ['Weight', 'kg', 1, 200],
  'plate.mass': ['Weight needed', 'kg', 1, 200],
  masses: ['Weights, in turn', 'kg', 1, 200],
  speed: ['Speed', 'm/s', 0, 20],
  seconds: ['Time', 's', 0, 20],
  duration: ['Time to move', 's', 0.1, 10],
  period: ['Once every', 's', 0.5, 30],
  'lift.period': ['Time there and back', 's', 1, 30],
  travel: ['Travel', 'm'],
  'conveyor.velocity': ['Speed', 'm/s'],
  'launcher.velocity': ['Throw', 'm/s'],
  'velocity.': ['Speed', 'm/s'],
  'spin.': ['Degrees a second'],
  'wind.force': ['Push', 'N'],
  range: ['Reach', 'm', 1, 40],
  radius: ['Reach', 'm', 0.5, 10],
  angle: ['Width', '°'],
  fov: ['Width of view', '°'],
  sweep: ['Sweeps each way', '°'],
  turn: ['Turns at', '°/s', 0, 360],
  nosy: ['Turns after anyone near'],
  'watcher.patience': ['Alarm after', 's', 0, 5],
  'watcher.feed': ['Picture width', 'px'],
  'watcher.static': ['Noise'],
  'keepsake.patience': ['Comes back after', 's', 1, 60],
  'keepsake.fits': ['Fits a socket'],
  intensity: ['Brightness', '', 0, 4],
  gain: ['Loudness'],
  loop: ['Sound'],
  'animation.loop': ['Repeats'],
  'animation.speed': ['Speed', '×', 0, 4],
  rate: ['Amount', '/s', 0, 100],
  round: ['Rounded edges', 'm', 0, 0.5],
  'collider.friction': ['Grip', '', 0, 2],
  'collider.grille': ['Shots pass through'],
  'collider.opaque': ['Hides you from cameras'],
  'volume.everywhere': ['Covers everything'],
  'volume.only': ['Only'],
  'hazard.cause': ['Says'],
  'parent.name': ['Moves with'],
  'player.parked': ['Parked: the player can swap into it'],
  'checkpoint.view': ['Faces', '°', -180, 180],
  'checkpoint.offset': ['Restarts this far off', 'm'],
  'dispenser.count': ['At most', '', 0, 20],
  'counter.limit': ['Presses needed', '', 1, 10],
  'timer.waits': ['Runs down only once let go'],
  'toggle.on': ['Starts on'],
  ammo: ['Rivets', '', 0, 60],
  'joint.type': ['Kind'],
  'joint.to': ['Joined to'],
  'joint.at': ['Pivot', 'm'],
  'joint.axis': ['Turns about, or slides along'],
  'joint.length': ['Rope length', 'm', 0, 20],
  'joint.min': ['Lower limit', '° or m', -180, 180],
  'joint.max': ['Upper limit', '° or m', -180, 180],
  'joint.speed': ['Motor speed', '° or m/s', -180, 180],
  'joint.force': ['Motor strength', 'N', 0, 5000],
  'joint.stiffness': ['Spring', '', 0, 200],
  'joint.friction': ['Friction', '', 0, 200],
  'joint.breaks': ['Breaks at', 'N', 1, 5000],
  'model.collider': ['Solid as'],
  'sky.zenith': ['Overhead'],
  'sun.yaw': ['Direction', '°', -180, 180],
  'sun.pitch': ['Height', '°'],
  'camera.far': ['Sees as far as', 'm', 100, 3000],
  'camera.near': ['Sees as near as', 'm', 0.01, 1],
  'scenery.coarse': ['Coarse shading, for large landscapes'],
};

export function wordsOfComponent(name: string): string {
  return ownValue(COMPONENTS, name) ?? spelledOut(name);
}

export function wordsOfField(component: string, name: string): FieldWords {
  const row = FIELDS[`${component}.${name}`] ?? ownValue(FIELDS, name);
  const [label, unit, low, high] = row ?? [spelledOut(name || component)];
  return {
    label,
    unit,
    takesPrefab: component === 'volume',
    range: low === undefined || high === undefined ? undefined : [low, high],
  };
}

const ALONG_AXIS = ['axis', 'min', 'max', 'speed', 'force', 'when'];
const UNUSED_BY: Record<JointType, readonly string[]> = {
  hinge: ['length'],
  slider: ['length'],
  ball: ['length'],
  rope: ALONG_AXIS,
  fixed: ['length', 'stiffness', 'damping', 'friction', ...ALONG_AXIS],
};

/** False for a field that does nothing in this kind of joint, unless it has been set. */
export function applies({ component, name, value, initial }: FieldValue, { values }: Thing): boolean {
  return component !== 'joint' || value !== initial || !UNUSED_BY[values.joint?.type ?? 'hinge'].includes(name);
}
