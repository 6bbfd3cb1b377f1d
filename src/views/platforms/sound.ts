import { cueAt } from '../../audio/cues';
import { Clip, type Synthesis } from '../../audio/synth/clip';
import { constant, glide, modulate, note, sustain } from '../../audio/synth/curves';
import { BLOCK, MOTOR, PLATE, strike, tap, thump } from '../../audio/synth/instruments';
import { LoopClip } from '../../audio/synth/loop-clip';
import type { SoundView } from '../../audio/view';
import { getVector } from '../../ecs/field';
import { length } from '../../math/vector';

/** A motor, and slats pattering over a roller. */
function belt(): Synthesis {
  const clip = new LoopClip(2, 40);
  clip.steadyTone(note(-24), modulate(constant(0.16), 0.2, 2), MOTOR);
  clip.steadyNoise(300, modulate(constant(0.22), 0.3, 6));
  for (let slat = 0; slat < 12; slat++) {
    strike(clip, BLOCK, slat / 6, 0.08, clip.random.between(200, 215) * (slat % 2 ? 1.25 : 1), slat % 2 ? 0.2 : 0.32);
  }
  return clip.finish(0.24);
}

function lift(): Synthesis {
  const clip = new LoopClip(2, 43);
  clip.steadyTone(note(-12), modulate(constant(0.4), 0.15, 12), MOTOR);
  clip.steadyTone(note(7) + 1.5, modulate(constant(0.1), 0.4, 2));
  clip.steadyNoise(650, constant(0.14), 2);
  for (let link = 0; link < 16; link++) tap(clip, link / 8, 0.02, 1100, 0.3);
  return clip.finish(0.2);
}

/** A shutter unlatches and rolls. */
function door(): Synthesis {
  const clip = new Clip(1.2, 17);
  strike(clip, PLATE, 0, 0.35, 175, 0.5);
  thump(clip, 0, 0.14, 120, 0.9);
  clip.tone(0.08, 0.95, glide(88, 132), sustain(0.22), MOTOR);
  clip.noise(0.08, 0.95, glide(380, 560), modulate(sustain(0.3), 0.7, 14), 2);
  thump(clip, 0.95, 0.16, 130, 0.6);
  return clip.finish(0.55);
}

export const sound: SoundView = {
  sounds: { belt, lift, door },
  cues: { door: (event) => (event.ornament ? cueAt('swish', { gain: 0.5 }) : cueAt('door'))(event) },
  soundActivity(world, id) {
    if (world.has(id, 'lift')) return Math.min(1, length(getVector(world.columns.velocity, id)));
    return world.has(id, 'conveyor') && !world.columns.conveyor.running[id] ? 0 : undefined;
  },
  captions: {
    door: { text: 'Door moves', range: 40 },
    lift: { text: 'Lift hums', range: 12 },
    belt: { text: 'Belt rattles', range: 7 },
  },
};
