import { getTriple, getVector } from '../ecs/field';
import { alongPlane, length, UP } from '../math/vector';
import { STRIDE } from '../systems/characters/walking';
import { currentLine, speakerOf } from '../systems/dialogue/conversation';
import type { World } from '../world/world';
import type { Cue } from './cues';

/** Seconds between the syllables of speech, however fast it is typed. */
const SYLLABLE = 0.075;
/** The semitones that speech wanders over. A letter always has the same one, so a line always has the same tune. */
const INFLECTIONS = [0, 2, -3, 4, 0, -1, 2];
/** Metres of ladder between one clank and the next. */
const RUNGS = 0.6;
/** Under this share of its speed, a walker takes two steps to a stride. */
const AMBLE = 0.6;

function crosses(before: number, now: number, every: number): boolean {
  return Math.floor(before / every) !== Math.floor(now / every);
}

function speech(world: World, dt: number): Cue[] {
  const { dialogue } = world.columns;
  const id = speakerOf(world.having('dialogue'), world.columns);
  if (id === undefined || dialogue.typed[id] === 0) return [];
  const [typed, pace] = [dialogue.typed[id], dialogue.pace[id]];
  const letter = Array.from(currentLine(dialogue, id).text).at(Math.floor(typed)) ?? '';
  if (!crosses(typed - pace * dt, typed, Math.max(1, pace * SYLLABLE)) || !/[\p{L}\p{N}]/u.test(letter)) return [];
  const semitones = INFLECTIONS[(letter.codePointAt(0) ?? 0) % INFLECTIONS.length];
  return [{ sound: 'blip', gain: 1, pitch: dialogue.voice[id] * 2 ** (semitones / 12), dry: true }];
}

function feet(world: World, id: number, dt: number): Cue[] {
  const { character, footing, ladder, position } = world.columns;
  const [point, moved] = [getTriple(position, id), getVector(character.moved, id)];
  if (world.having('ladder').some((each) => ladder.rider[each] === world.serialOf(id)))
    return crosses(point[1] - moved.y, point[1], RUNGS)
      ? [{ sound: 'rung', gain: 1, pitch: 1, point, variation: 0.08 }]
      : [];
  const step = length(alongPlane(moved, UP));
  const ambles = world.has(id, 'walker') && footing.grounded[id] === 1 && step < AMBLE * character.speed[id] * dt;
  const past = character.stride[id] - STRIDE / 2;
  return ambles && past >= 0 && past < step
    ? [{ sound: 'footstep', gain: 0.8, pitch: 1.1, point, variation: 0.1 }]
    : [];
}

/** What the last tick, of `dt` seconds, sounded like beyond its events: speech, rungs, and the steps between strides. */
export function walkerCues(world: World, dt: number): Cue[] {
  return [...speech(world, dt), ...world.having('character').flatMap((id) => feet(world, id, dt))];
}
