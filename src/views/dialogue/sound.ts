import { type Cue, globalCue } from '../../audio/cues';
import { Clip, type Synthesis } from '../../audio/synth/clip';
import { glide, note, sustain } from '../../audio/synth/curves';
import { phrase } from '../../audio/synth/instruments';
import type { SoundView } from '../../audio/view';
import { crosses } from '../../math/scalar';
import { currentLine, speakerIn } from '../../systems/dialogue/conversation';
import type { World } from '../../world/world';

/** Seconds between the syllables of speech, however fast it is typed. */
const SYLLABLE = 0.075;
/** Pitch offsets in semitones. A letter always has the same one, so a line always sounds the same. */
const INFLECTIONS = [0, 2, -3, 4, 0, -1, 2];

/** One syllable of a machine's speech. */
function blip(): Synthesis {
  const clip = new Clip(0.08, 90);
  clip.tone(0, 0.075, glide(note(3), note(1)), sustain(1), [1, 0.45, 0.5, 0.15, 0.08]);
  return clip.finish(0.17);
}

function speechCues(world: World, dt: number): Cue[] {
  const { dialogue } = world.columns;
  const id = speakerIn(world);
  if (id === undefined || dialogue.typed[id] === 0) return [];
  const [typed, pace] = [dialogue.typed[id], dialogue.pace[id]];
  const letter = Array.from(currentLine(dialogue, id).text).at(Math.floor(typed)) ?? '';
  if (!crosses(typed - pace * dt, typed, Math.max(1, pace * SYLLABLE)) || !/[\p{L}\p{N}]/u.test(letter)) return [];
  const semitones = INFLECTIONS[(letter.codePointAt(0) ?? 0) % INFLECTIONS.length];
  return [{ sound: 'blip', gain: 1, pitch: dialogue.voice[id] * 2 ** (semitones / 12), dry: true }];
}

export const sound: SoundView = {
  sounds: {
    blip: { recipe: blip, channel: 'speech' },
    hello: { recipe: () => phrase([7, 12], 0.28), channel: 'speech', preview: true },
    goodbye: { recipe: () => phrase([12, 7], 0.22), channel: 'speech' },
  },
  cues: { 'dialogue-start': () => globalCue('hello'), 'dialogue-end': () => globalCue('goodbye') },
  tickCues: speechCues,
  speakers: ['dialogue'],
  isSpeaking: (world) => speakerIn(world) !== undefined,
};
