import type { Cue } from '../../audio/cues';
import type { Loop } from '../../audio/loop-player';
import { Clip, type Synthesis } from '../../audio/synth/clip';
import { constant, glide, modulate, swell } from '../../audio/synth/curves';
import { bubble } from '../../audio/synth/instruments';
import { LoopClip } from '../../audio/synth/loop-clip';
import type { SoundView } from '../../audio/view';
import { boxOf } from '../../components/core/solid';
import { getVector } from '../../ecs/field';
import { closestPoint } from '../../math/solid';
import { toTriple, type Vector } from '../../math/vector';
import { surfaceAt, watersOf } from '../../systems/optics';
import type { World } from '../../world/world';

/** The m/s of the slowest fall that splashes, and of the loudest. */
const SOFTEST_SPLASH = 1;
const LOUDEST_SPLASH = 7;

/** Small waves, and the bubbles that they leave. */
function water(): Synthesis {
  const clip = new LoopClip(5, 215);
  clip.steadyNoise(520, modulate(modulate(constant(0.3), 0.5, 3), 0.3, 7), 1.4);
  clip.scatter(30, (at) => bubble(clip, at, clip.random.between(0.15, 0.6)));
  return clip.finish(0.14);
}

function splash(): Synthesis {
  const clip = new Clip(0.6, 224);
  clip.tone(0, 0.1, glide(170, 420), swell(0.7, 0.2));
  clip.noise(0, 0.5, glide(1700, 700), swell(0.8, 0.06));
  for (let i = 0; i < 6; i++) bubble(clip, 0.1 + 0.07 * i, 0.45 - 0.06 * i);
  return clip.finish(0.45);
}

function waterLoops(world: World, listener: Vector): Loop[] {
  return watersOf(world).map((id) => ({
    key: `water-${world.serialOf(id)}`,
    sound: 'water',
    point: toTriple(closestPoint(boxOf(world.columns, id), listener)),
    gain: 1,
    pitch: 1,
  }));
}

/** A splash for what fell into water in this tick, and for a footstep among `cues` that was taken in water. */
function splashCues(world: World, dt: number, cues: readonly Cue[]): Cue[] {
  if (watersOf(world).length === 0) return [];
  const { position, velocity, size } = world.columns;
  const stepped = cues.some((cue) => cue.sound === 'footstep');
  return [...world.having('body'), ...world.having('character')].flatMap((id): Cue[] => {
    const [centre, fall] = [getVector(position, id), -velocity.y[id]];
    const wades = stepped && world.has(id, 'character');
    const surface = wades || fall > SOFTEST_SPLASH ? surfaceAt(centre, world.columns, world) : undefined;
    if (surface === undefined) return [];
    const depth = surface - (centre.y - size.y[id] / 2);
    const cue: Cue = { sound: 'splash', gain: 0.3, pitch: 1.3, point: toTriple(centre), variation: 0.12 };
    if (depth <= 0) return [];
    if (fall > SOFTEST_SPLASH && depth <= fall * dt)
      return [{ ...cue, gain: Math.min(1, fall / LOUDEST_SPLASH), pitch: 1 }];
    return wades ? [cue] : [];
  });
}

export const sound: SoundView = {
  sounds: { splash, water: { recipe: water, channel: 'ambience', lazy: true } },
  tickCues: splashCues,
  loops: waterLoops,
  captions: { splash: { text: 'Splash', range: 25 } },
};
