import { cueAt, FAR_GAIN } from '../../audio/cues';
import type { Loop } from '../../audio/loop-player';
import { Clip, type Synthesis } from '../../audio/synth/clip';
import { constant, glide, modulate, note, sustain, swell } from '../../audio/synth/curves';
import { MOTOR, PLATE, strike, tap } from '../../audio/synth/instruments';
import { LoopClip } from '../../audio/synth/loop-clip';
import type { SoundView } from '../../audio/view';
import type { World } from '../../world/world';

/** Two beeps, the second rising. */
function spotted(): Synthesis {
  const clip = new Clip(0.28, 69);
  clip.tone(0, 0.07, constant(note(19)), sustain(0.8), [1, 0, 0.2]);
  clip.tone(0.09, 0.16, glide(note(23), note(30)), sustain(1), [1, 0, 0.12]);
  return clip.finish(0.28);
}

/** A clang, a falling beep and a motor. */
function jolted(): Synthesis {
  const clip = new Clip(0.55, 71);
  strike(clip, PLATE, 0, 0.25, 760, 0.9);
  clip.tone(0.04, 0.2, glide(note(30), note(14)), sustain(0.7), [1, 0, 0.2]);
  clip.tone(0.26, 0.26, glide(190, 380), swell(0.35, 0.5), MOTOR);
  return clip.finish(0.4);
}

function monitors(): Synthesis {
  const clip = new LoopClip(4, 53);
  clip.steadyTone(note(-12), modulate(constant(0.5), 0.1, 3), [1, 0.45, 0.3, 0.1, 0.12]);
  clip.steadyNoise(2400, modulate(constant(0.12), 0.4, 5));
  clip.scatter(9, (at) => tap(clip, at, 0.02, 2200, clip.random.between(0.15, 0.5)));
  return clip.finish(0.09);
}

/** Two notes over a constant hum. Played faster, it is both higher and more hurried. */
function alarm(): Synthesis {
  const clip = new LoopClip(1, 54);
  clip.steadyTone(note(0), constant(0.2), [1, 0.3]);
  for (let i = 0; i < 4; i++)
    clip.tone(0.04 + i / 4, 0.16, constant(note(i % 2 ? 12 : 15)), sustain(1), [1, 0.2, 0.25]);
  return clip.finish(0.22);
}

/** One loop for all the cameras, as urgent as the one nearest to raising the alarm. */
function alarmLoops(world: World): Loop[] {
  const level = world.having('watcher').reduce((most, id) => Math.max(most, world.columns.watcher.alarm[id]), 0);
  if (level <= 0 || world.outcome !== 'playing') return [];
  return [{ key: 'alarm', sound: 'alarm', gain: Math.sqrt(level), pitch: 0.85 + 0.75 * level }];
}

export const sound: SoundView = {
  sounds: { spotted, jolted, alarm, monitors: { recipe: monitors, channel: 'ambience' } },
  cues: {
    spotted: cueAt('spotted', { variation: 0, gain: FAR_GAIN }),
    jolted: cueAt('jolted', { variation: 0.08, gain: FAR_GAIN }),
  },
  loops: alarmLoops,
  captions: {
    spotted: { text: 'Camera spots you', urgent: true },
    alarm: { text: 'Alarm rising', urgent: true },
    jolted: { text: 'Camera squawks' },
  },
};
