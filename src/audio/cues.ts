import type { Substance } from '../components/core/substance';
import type { Stance } from '../components/sparring';
import { clamp } from '../math/scalar';
import type { Triple } from '../math/vector';
import type { Happening } from '../world/events';
import type { Sound } from './sounds';

/** One sound to play once. */
export interface Cue {
  sound: Sound;
  gain: number;
  /** Playback rate. */
  pitch: number;
  /** Without one, the sound is in the listener's head. */
  point?: Triple;
  /** The fraction by which pitch may stray from one playing to the next. Tunes stay in key. */
  variation?: number;
  /** Skips the reverb. */
  dry?: boolean;
}

type Kind = Happening['type'];
type Of<K extends Kind> = Happening & { type: K };

/** The mass in kg at which each substance plays at its own pitch. */
const USUAL_MASS: Record<Substance, number> = { card: 2, wood: 10, steel: 40, stone: 30, rubber: 10, glass: 10 };
/** Closing speeds in m/s: below the first a body is only settling, and the second is as loud as it gets. */
const SILENT_SPEED = 0.3;
const LOUDEST_SPEED = 7;

function impact({ substance, surface, mass, speed, point }: Of<'impact'>): Cue[] {
  if (!(speed > SILENT_SPEED)) return [];
  const force = Math.min((speed - SILENT_SPEED) / (LOUDEST_SPEED - SILENT_SPEED), 1) ** 0.7;
  // Size goes as the cube root of mass; a little less keeps the extremes recognisable.
  const pitch = clamp((USUAL_MASS[substance] / mass) ** 0.25, 0.65, 1.5);
  const body: Cue = { sound: substance, gain: force, pitch, point, variation: 0.05 };
  if (surface === substance) return [body];
  // A carton hardly stirs what it lands on.
  const stir = 0.35 * clamp(Math.sqrt(mass / 10), 0.3, 1.4);
  return [body, { ...body, sound: surface, gain: force * stir, pitch: 1 }];
}

/** A rivet is light and fast, so it rings a surface higher than a crate does. */
function hit({ surface, point }: Of<'hit'>): Cue[] {
  return [
    { sound: surface, gain: 0.6, pitch: 1.7, point, variation: 0.1 },
    { sound: 'rivet', gain: 1, pitch: 1, point, variation: 0.1 },
  ];
}

/** In m/s. Under the first, a ship is only leaning on something tick after tick, which is heard as a loop. */
const SOFTEST_KNOCK = 2;
const LOUDEST_CRASH = 35;

/** The surface rings, and a hit that costs hull crunches too. */
function contact({ surface, speed, damage, point }: Of<'contact'>): Cue[] {
  if (!(speed > SOFTEST_KNOCK)) return [];
  const force = Math.min(1, speed / LOUDEST_CRASH);
  const knock: Cue = { sound: surface, gain: 1.3 * Math.sqrt(force), pitch: 1.2 - 0.5 * force, point, variation: 0.08 };
  return damage > 0 ? [knock, { ...knock, sound: 'crash' }] : [knock];
}

/** Semitones of a pentatonic scale, in which any notes that overlap agree. */
const SCALE = [-5, -3, 0, 2, 4, 7, 9, 12, 14, 16, 19];
/** A streak that outruns the scale goes round this many of its top notes. */
const TOP_NOTES = 4;

function collected({ streak }: Of<'collected'>): Cue[] {
  const over = streak - 1 - SCALE.length;
  const step = over < 0 ? Math.max(0, streak - 1) : SCALE.length - TOP_NOTES + (over % TOP_NOTES);
  return [{ sound: 'collected', gain: 1, pitch: 2 ** (SCALE[step] / 12) }];
}

/** The gain of news that has to carry from the far side of a room. */
const CARRYING = 1.8;

function located(sound: Sound, variation = 0.04, gain = 1): (event: { point: Triple }) => Cue[] {
  return ({ point }) => [{ sound, gain, pitch: 1, point, variation }];
}

function overall(sound: Sound, dry = false): Cue[] {
  return [{ sound, gain: 1, pitch: 1, dry }];
}

const STANCE_SOUNDS: Partial<Record<Stance, Sound>> = {
  punch: 'swish',
  open: 'opening',
  reel: 'reel',
  down: 'toppled',
};

/** The wind-up is a warning, so it has no place: it is as loud from any camera, and no other sound cuts it short. */
function stance(event: Of<'stance'>): Cue[] {
  if (event.stance === 'wind-up') return overall('wind-up');
  const sound = STANCE_SOUNDS[event.stance];
  return sound ? located(sound, 0, CARRYING)(event) : [];
}

const CUES: { [K in Kind]: (event: Of<K>) => Cue[] } = {
  impact,
  'dialogue-start': () => overall('hello'),
  'dialogue-end': () => overall('goodbye'),
  'picked-up': located('picked-up'),
  'put-down': located('put-down'),
  thrown: located('swish', 0.08),
  returned: located('returned', 0, CARRYING),
  delivered: () => overall('delivered'),
  kick: ({ point }) => [{ sound: 'swish', gain: 1, pitch: 0.8, point, variation: 0.08 }],
  blocked: located('blocked', 0.06, CARRYING),
  shoved: located('wallop', 0.06, CARRYING),
  kicked: ({ surface, point }) => [
    { sound: surface, gain: 1, pitch: 1, point, variation: 0.08 },
    { sound: 'wallop', gain: 0.6, pitch: 1.3, point, variation: 0.08 },
  ],
  stance,
  boost: located('boost', 0.06),
  'boost-ready': located('boost-ready', 0),
  'magnet-fitted': located('magnet-fitted', 0),
  'magnet-on': located('magnet-on'),
  'magnet-off': located('magnet-off'),
  dispensed: located('dispensed'),
  burned: located('burned', 0.1),
  door: (event) => (event.ornament ? located('swish', 0.04, 0.5) : located('door'))(event),
  jump: located('jump'),
  footstep: located('footstep', 0.1),
  shot: located('shot'),
  empty: located('empty'),
  refilled: located('refilled', 0),
  docked: located('magnet-fitted', 0),
  hit,
  broken: located('glass', 0.08),
  leak: located('leak', 0.08),
  latched: located('latched', 0, CARRYING),
  spotted: located('spotted', 0, CARRYING),
  jolted: located('jolted', 0.08, CARRYING),
  slow: ({ on }) => overall(on ? 'slow-on' : 'slow-off'),
  flashlight: ({ on }) => overall(on ? 'switch-on' : 'switch-off', true),
  flag: () => [],
  collected,
  checkpoint: () => overall('checkpoint'),
  won: () => overall('won'),
  lost: () => overall('lost', true),
  restart: () => overall('restart'),
  assist: ({ on }) => overall(on ? 'assist-on' : 'assist-off', true),
  contact,
  towed: () => overall('tow'),
};

export function cuesFor<K extends Kind>(event: Of<K>): Cue[] {
  return CUES[event.type](event);
}

/** Loud, because fireworks burst a long way up. */
export function fireworkCue(point: Triple): Cue {
  return { sound: 'firework', gain: 1.6, pitch: 1, point, variation: 0.2 };
}
