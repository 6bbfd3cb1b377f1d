import { cueAt } from '../../audio/cues';
import { loudest, type Loop } from '../../audio/loop-player';
import { Clip, type Synthesis } from '../../audio/synth/clip';
import { constant, glide, modulate, note, swell } from '../../audio/synth/curves';
import { BLOCK, MOTOR, PLATE, strike, tap, thump } from '../../audio/synth/instruments';
import { LoopClip } from '../../audio/synth/loop-clip';
import type { SoundView } from '../../audio/view';
import { getVector } from '../../ecs/field';
import { clamp, smoothstep } from '../../math/scalar';
import { distance, toTriple, ZERO, type Triple, type Vector } from '../../math/vector';
import { endsOf } from '../../systems/joints/ends';
import type { World } from '../../world/world';

/** The speeds at which a joint is loudest: in degrees a second, and for a slider or a rope in m/s. */
const LOUDEST_TURN = 90;
const LOUDEST_SLIDE = 3;
/** A slack rope is this many metres short of its length, or more. */
const SLACK = 0.05;
/** In metres. */
const RANGE = 40;
/** Of the joints that creak, and of those that hum. */
const MOST_HEARD = 2;

/** Stick and slip: runs of small knocks that speed up and slow down. */
function creak(): Synthesis {
  const clip = new LoopClip(2.4, 130);
  clip.steadyNoise(420, modulate(constant(0.05), 0.3, 3), 3);
  for (let at = 0; at < 2.39;) {
    const phase = Math.sin((2 * Math.PI * at) / 0.8);
    strike(clip, BLOCK, at, 0.035, 410 + 50 * phase + clip.random.between(-8, 8), 0.6 + 0.3 * phase);
    at += 1 / (46 + 18 * phase + clip.random.between(-3, 3));
  }
  return clip.finish(0.2);
}

/** Bearings that run along a steel rail. */
function rail(): Synthesis {
  const clip = new LoopClip(2, 131);
  clip.steadyNoise(330, modulate(constant(0.6), 0.25, 22), 3);
  clip.steadyNoise(980, modulate(constant(0.25), 0.4, 5), 18);
  return clip.finish(0.18);
}

function motor(): Synthesis {
  const clip = new LoopClip(2, 132);
  clip.steadyTone(note(-10), modulate(constant(0.5), 0.12, 16), MOTOR);
  clip.steadyTone(note(14), modulate(constant(0.05), 0.5, 4));
  clip.steadyNoise(520, modulate(constant(0.12), 0.5, 32), 3);
  return clip.finish(0.17);
}

/** A crack, a twang, and the pin ringing away. */
function snap(): Synthesis {
  const clip = new Clip(0.8, 133);
  tap(clip, 0, 0.03, 2000, 1.6);
  thump(clip, 0, 0.12, 180, 1);
  clip.tone(0.01, 0.4, modulate(glide(330, 110), 0.05, 9), swell(0.5, 0.03), MOTOR);
  strike(clip, PLATE, 0.02, 0.7, 620, 0.25);
  return clip.finish(0.7);
}

/** How fast the body moves against what holds it, as a share of the speed at which that is loudest. */
function paceOf(world: World, id: number): number {
  const { joint } = world.columns;
  const other = world.survivor(joint.other[id]);
  const relative = (name: 'velocity' | 'spin'): number =>
    distance(
      getVector(world.columns[name], id),
      other !== undefined && world.has(other, name) ? getVector(world.columns[name], other) : ZERO,
    );
  const type = joint.type[id];
  if (type === 'fixed') return 0;
  return type === 'slider' || type === 'rope' ? relative('velocity') / LOUDEST_SLIDE : relative('spin') / LOUDEST_TURN;
}

function loopOf(world: World, id: number): (Loop & { point: Triple }) | undefined {
  const { joint } = world.columns;
  const pace = paceOf(world, id);
  const hums = joint.running[id] === 1 && joint.speed[id] !== 0;
  const ends = hums || pace > 0.04 ? endsOf(id, world.columns, world) : undefined;
  if (!ends) return undefined;
  const [type, key] = [joint.type[id], `joint ${world.serialOf(id)}`];
  const point = toTriple(type === 'slider' ? ends.pivot : ends.anchor);
  // A motor that is held at its limit hums low.
  if (hums)
    return {
      key,
      sound: 'joint-motor',
      point,
      gain: 0.35 + 0.65 * Math.min(1, 3 * pace),
      pitch: 0.75 + 0.3 * Math.min(2, pace),
    };
  const pitch = 0.75 + 0.45 * Math.min(1, pace);
  if (type === 'slider') return { key, sound: 'rail', point, gain: Math.min(1, Math.sqrt(pace)), pitch };
  if (type === 'rope' && distance(ends.anchor, ends.pivot) < (joint.length[id] ?? 0) - SLACK) return undefined;
  // A wheel that spins freely no longer sticks and slips.
  const gain = smoothstep(0.04, 0.7, pace) * smoothstep(5, 2, pace);
  return {
    key,
    sound: 'creak',
    point,
    gain,
    pitch: pitch * clamp((20 / world.columns.body.mass[id]) ** 0.15, 0.65, 1.4),
  };
}

export const sound: SoundView = {
  sounds: { creak, rail, 'joint-motor': motor, snap },
  cues: { snapped: cueAt('snap', { variation: 0.08 }) },
  loops(world: World, listener: Vector): Loop[] {
    const all = world
      .having('joint')
      .filter((id) => distance(getVector(world.columns.position, id), listener) < RANGE)
      .flatMap((id) => loopOf(world, id) ?? []);
    return [true, false].flatMap((hums) =>
      loudest(
        all.filter((loop) => (loop.sound === 'joint-motor') === hums),
        listener,
        MOST_HEARD,
      ),
    );
  },
  captions: {
    creak: { text: 'Something creaks', range: 10 },
    rail: { text: 'Something slides', range: 10 },
    'joint-motor': { text: 'Motor hums', range: 10 },
    snap: { text: 'Something snaps', range: 40 },
  },
};
