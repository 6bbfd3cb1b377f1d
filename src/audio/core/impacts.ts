import type { Cue } from '../cues';
import { Clip, type Recipe, type Synthesis } from '../synth/clip';
import { glide, modulate, swell } from '../synth/curves';
import { BLOCK, PLATE, strike, tap, thump } from '../synth/instruments';
import type { CueEvent } from '../view';
import type { Substance } from '../../components/core/substance';
import { clamp } from '../../math/scalar';

/** A hollow cardboard box. */
function card(): Synthesis {
  const clip = new Clip(0.16, 1);
  thump(clip, 0, 0.07, 210, 0.8);
  clip.noise(0, 0.085, glide(620, 340), swell(1.3, 0.03), 2);
  tap(clip, 0, 0.03, 1500, 0.5);
  tap(clip, 0.022, 0.03, 1000, 0.25);
  return clip.finish(0.55);
}

/** A toy block's knock. */
function wood(): Synthesis {
  const clip = new Clip(0.32, 2);
  strike(clip, BLOCK, 0, 0.27, 262, 1);
  thump(clip, 0, 0.09, 150, 0.7);
  tap(clip, 0, 0.018, 1500, 0.9);
  return clip.finish(0.75);
}

function steel(): Synthesis {
  const clip = new Clip(1.3, 3);
  strike(clip, PLATE, 0, 1.3, 233, 0.6);
  thump(clip, 0, 0.16, 110, 1.1);
  tap(clip, 0, 0.025, 2000, 0.7);
  return clip.finish(0.75);
}

function stone(): Synthesis {
  const clip = new Clip(0.2, 4);
  thump(clip, 0, 0.11, 130, 1);
  strike(clip, BLOCK, 0, 0.05, 560, 0.45);
  clip.noise(0, 0.1, glide(1100, 500), swell(0.55, 0.015));
  return clip.finish(0.65);
}

function rubber(): Synthesis {
  const clip = new Clip(0.22, 5);
  thump(clip, 0, 0.17, 190, 1);
  tap(clip, 0, 0.03, 380, 0.4);
  return clip.finish(0.55);
}

/** A thump that rebounds in a rising wobble. */
function bouncy(): Synthesis {
  const clip = new Clip(0.4, 7);
  thump(clip, 0, 0.09, 170, 0.9);
  clip.tone(0.01, 0.36, modulate(glide(150, 300), 0.07, 7), swell(0.8, 0.06), [1, 0.35, 0.12]);
  return clip.finish(0.6);
}

function glass(): Synthesis {
  const clip = new Clip(0.35, 6);
  strike(clip, PLATE, 0, 0.3, 880, 0.6);
  tap(clip, 0, 0.012, 3200, 0.6);
  return clip.finish(0.5);
}

export const IMPACT_SOUNDS: Record<Substance, Recipe> = { card, wood, steel, stone, rubber, bouncy, glass };

/** The mass in kg at which each substance plays at its own pitch. */
const USUAL_MASS: Record<Substance, number> = {
  card: 2,
  wood: 10,
  steel: 40,
  stone: 30,
  rubber: 10,
  bouncy: 10,
  glass: 10,
};
/** Closing speeds in m/s: below the first a body is only settling, and the second is as loud as it gets. */
const SILENT_SPEED = 0.3;
const LOUDEST_SPEED = 7;

export function impactCues({ substance, surface, mass, speed, point }: CueEvent<'impact'>): Cue[] {
  if (!(speed > SILENT_SPEED)) return [];
  const force = Math.min((speed - SILENT_SPEED) / (LOUDEST_SPEED - SILENT_SPEED), 1) ** 0.7;
  // Size goes as the cube root of mass; a little less keeps the extremes recognisable.
  const pitch = clamp((USUAL_MASS[substance] / mass) ** 0.25, 0.65, 1.5);
  const body: Cue = { sound: substance, gain: force, pitch, point, variation: 0.05 };
  if (surface === substance) return [body];
  // A light body makes little sound in the surface, unless that throws it back.
  const share = surface === 'bouncy' ? 1 : 0.35 * clamp(Math.sqrt(mass / 10), 0.3, 1.4);
  return [body, { ...body, sound: surface, gain: force * share, pitch: 1 }];
}
