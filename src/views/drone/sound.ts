import { type Cue, globalCue } from '../../audio/cues';
import type { Loop } from '../../audio/loop-player';
import { machineLoops } from '../../audio/machine-loops';
import { Clip, type Synthesis } from '../../audio/synth/clip';
import { constant, modulate, note } from '../../audio/synth/curves';
import { BLOCK, strike, tap } from '../../audio/synth/instruments';
import { LoopClip } from '../../audio/synth/loop-clip';
import type { SoundView } from '../../audio/view';
import { GEARS } from '../../components/drone';
import { getVector } from '../../ecs/field';
import { length } from '../../math/vector';
import type { World } from '../../world/world';

/** Each world's gear in the tick before. Weak, so that a finished world can be freed. */
const lastGears = new WeakMap<World, number | undefined>();

/** Rotors a little out of step, and the air they move. */
function rotor(): Synthesis {
  const clip = new LoopClip(2, 55);
  for (const detune of [0, 1.5, -2.5])
    clip.steadyTone(note(-12) + detune, constant(detune ? 0.2 : 0.4), [1, 0.5, 0.25, 0.1]);
  clip.steadyNoise(620, modulate(constant(0.4), 0.35, 52));
  return clip.finish(0.13);
}

/** A lever drops into its slot. */
function gearClick(): Synthesis {
  const clip = new Clip(0.2, 225);
  tap(clip, 0, 0.015, 1400, 0.7);
  strike(clip, BLOCK, 0.045, 0.12, note(7), 1);
  return clip.finish(0.28);
}

/** Rises with the drone's share of its top speed. */
function rotorLoop(world: World, id: number): Loop {
  const { character, velocity } = world.columns;
  const effort = Math.min(1, length(getVector(velocity, id)) / (character.speed[id] * Math.max(...GEARS) || 1));
  return { key: 'rotor', sound: 'rotor', gain: 0.5 + 0.5 * effort, pitch: 0.85 + 0.75 * effort };
}

function gearCues(world: World): Cue[] {
  const [before, id] = [lastGears.get(world), world.having('flight').find((each) => world.isLive(each))];
  const gear = id === undefined ? undefined : world.columns.flight.gear[id];
  lastGears.set(world, gear);
  if (gear === undefined || before === undefined || before === gear) return [];
  return globalCue('gear', { pitch: 0.8 + 0.15 * gear, dry: true });
}

export const sound: SoundView = {
  sounds: { rotor, gear: gearClick },
  tickCues: gearCues,
  loops: (world) => world.having('flight').flatMap((id) => machineLoops(world, id, [rotorLoop(world, id)])),
};
