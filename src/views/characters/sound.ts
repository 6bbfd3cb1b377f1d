import { type Cue, cueAt } from '../../audio/cues';
import { Clip, type Synthesis } from '../../audio/synth/clip';
import { glide, swell } from '../../audio/synth/curves';
import { MOTOR, PLATE, strike, tap, thump } from '../../audio/synth/instruments';
import type { SoundView } from '../../audio/view';
import { getTriple } from '../../ecs/field';
import { crosses } from '../../math/scalar';
import type { World } from '../../world/world';

/** Metres of ladder between one clank and the next. */
const RUNG_SPACING = 0.6;

/** A thump and a rising servo whine. */
function jump(): Synthesis {
  const clip = new Clip(0.26, 60);
  thump(clip, 0, 0.07, 150, 0.8);
  clip.tone(0.01, 0.2, glide(150, 340), swell(0.5, 0.25), MOTOR);
  clip.noise(0, 0.18, glide(700, 1500), swell(0.25, 0.1), 1.5);
  return clip.finish(0.26);
}

/** A rubber sole and a metal rattle. Quiet, because it plays twice a second. */
function footstep(): Synthesis {
  const clip = new Clip(0.17, 61);
  thump(clip, 0, 0.1, 125, 1);
  tap(clip, 0, 0.02, 700, 0.35);
  strike(clip, PLATE, 0.025, 0.1, 410, 0.09);
  clip.tone(0.04, 0.11, glide(260, 330), swell(0.05, 0.4), MOTOR);
  return clip.finish(0.15);
}

/** A tin hand on a steel bar. */
function rung(): Synthesis {
  const clip = new Clip(0.18, 100);
  tap(clip, 0, 0.015, 1200, 0.5);
  strike(clip, PLATE, 0, 0.17, 480, 0.7);
  return clip.finish(0.17);
}

export function isOnLadder(world: World, id: number): boolean {
  return world.having('ladder').some((each) => world.columns.ladder.rider[each] === world.serialOf(id));
}

function rungCues(world: World, id: number): Cue[] {
  const point = getTriple(world.columns.position, id);
  const isAtRung =
    isOnLadder(world, id) && crosses(point[1] - world.columns.character.moved.y[id], point[1], RUNG_SPACING);
  return isAtRung ? cueAt('rung', { variation: 0.08 })({ point }) : [];
}

export const sound: SoundView = {
  sounds: { jump, footstep, rung },
  cues: { jump: 'jump', footstep: cueAt('footstep', { variation: 0.1 }) },
  tickCues: (world) => world.having('character').flatMap((id) => rungCues(world, id)),
};
