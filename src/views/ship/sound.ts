import { type Cue, globalCue } from '../../audio/cues';
import type { Loop } from '../../audio/loop-player';
import { machineLoops } from '../../audio/machine-loops';
import { Clip, type Recipe, type Synthesis } from '../../audio/synth/clip';
import { constant, glide, modulate, note, swell } from '../../audio/synth/curves';
import { BLOCK, MOTOR, PLATE, strike, tap, thump } from '../../audio/synth/instruments';
import { LoopClip } from '../../audio/synth/loop-clip';
import type { CueEvent, SoundView } from '../../audio/view';
import { getVector } from '../../ecs/field';
import { clamp, smoothstep } from '../../math/scalar';
import { length } from '../../math/vector';
import type { World } from '../../world/world';

/** The m/s at which the wind and a scrape are loudest. */
const LOUDEST_WIND = 65;
const LOUDEST_SCRAPE = 25;
/** Seconds that a scrape is held for, since a ship skips along a wall. */
const SCRAPE_HOLD = 0.15;
/** In m/s. Under the first, a ship is in resting contact, which is heard as a loop. */
const SOFTEST_KNOCK = 2;
const LOUDEST_CRASH = 35;

/** Two motors a little out of tune with each other, under a turbine. */
function engine(): Synthesis {
  const clip = new LoopClip(2, 90);
  clip.steadyTone(note(-19), constant(0.4), MOTOR);
  clip.steadyTone(note(-19) + 1.5, constant(0.18), MOTOR);
  clip.steadyTone(note(12), modulate(constant(0.04), 0.3, 3));
  clip.steadyNoise(420, constant(0.3));
  return clip.finish(0.22);
}

function afterburner(): Synthesis {
  const clip = new LoopClip(3, 91);
  clip.steadyNoise(120, modulate(constant(1), 0.2, 51));
  clip.steadyNoise(520, modulate(constant(0.5), 0.25, 37));
  return clip.finish(0.42);
}

function wind(): Synthesis {
  const clip = new LoopClip(4, 92);
  clip.steadyNoise(600, modulate(constant(1), 0.2, 3), 0.8);
  clip.steadyNoise(1200, modulate(constant(0.3), 0.4, 2), 3);
  return clip.finish(0.18);
}

/** A tin hull dragged along a wall. */
function grind(): Synthesis {
  const clip = new LoopClip(2, 93);
  clip.steadyNoise(300, modulate(constant(0.6), 0.4, 38));
  clip.steadyNoise(1300, modulate(constant(0.6), 0.4, 23), 6);
  clip.scatter(36, (at) => strike(clip, PLATE, at, 0.08, clip.random.between(300, 520), 0.25));
  return clip.finish(0.45);
}

/** A boom, a buckling panel, and bits landing afterwards. */
function crash(): Synthesis {
  const clip = new Clip(1, 94);
  thump(clip, 0, 0.4, 105, 1.6);
  clip.noise(0, 0.45, glide(1300, 260), swell(1, 0.01));
  strike(clip, PLATE, 0.01, 0.8, 147, 0.5);
  for (const at of [0.16, 0.27, 0.41, 0.52]) strike(clip, PLATE, at, 0.18, clip.random.between(380, 700), 0.2 - at / 4);
  return clip.finish(0.8);
}

/** A click, and gyroscopes winding up or down. */
function gyros(from: number, to: number): Recipe {
  return () => {
    const clip = new Clip(0.35, 95);
    tap(clip, 0, 0.02, 1500, 1);
    clip.tone(0.02, 0.3, glide(note(from), note(to)), swell(0.5, 0.3), [1, 0.3]);
    return clip.finish(0.3);
  };
}

/** A hook catches, and a winch hauls. */
function tow(): Synthesis {
  const clip = new Clip(0.8, 223);
  thump(clip, 0, 0.12, 170, 1);
  clip.tone(0.05, 0.65, modulate(glide(130, 390), 0.03, 9), swell(0.5, 0.6), MOTOR);
  for (let i = 0; i < 9; i++) strike(clip, BLOCK, 0.08 + 0.065 * i, 0.05, 500 + 30 * i, 0.4);
  return clip.finish(0.45);
}

/** The surface rings, and a hit that costs hull crunches too. */
function contactCues({ surface, speed, damage, point, echo, parked }: CueEvent<'contact'>): Cue[] {
  if (!(speed > SOFTEST_KNOCK)) return [];
  const force = Math.min(1, speed / LOUDEST_CRASH);
  const knock: Cue = { sound: surface, gain: 1.3 * Math.sqrt(force), pitch: 1.2 - 0.5 * force, point, variation: 0.08 };
  return damage > 0 && !echo && !parked ? [knock, { ...knock, sound: 'crash' }] : [knock];
}

function shipLoops(world: World, id: number): Loop[] {
  if (world.outcome === 'lost') return [];
  const { ship, velocity } = world.columns;
  const speed = length(getVector(velocity, id));
  const [pace, effort] = [Math.min(1, speed / LOUDEST_WIND), Math.min(1, Math.abs(ship.throttle[id]))];
  const scraping = ship.struck[id] !== '' && ship.sinceStruck[id] < SCRAPE_HOLD;
  const grinding = scraping ? smoothstep(0.5, LOUDEST_SCRAPE, speed) ** 0.4 : 0;
  return [
    { key: 'engine', sound: 'engine', gain: 0.45 + 0.55 * effort, pitch: 0.75 + 0.25 * effort + 0.7 * pace },
    {
      key: 'afterburner',
      sound: 'afterburner',
      gain: clamp(2 * (ship.throttle[id] - 1), 0, 1),
      pitch: 0.8 + 0.5 * pace,
    },
    { key: 'wind', sound: 'wind', gain: pace * pace, pitch: 0.7 + 0.7 * pace },
    { key: 'grind', sound: 'grind', gain: grinding, pitch: 0.7 + 0.6 * grinding },
  ];
}

export const sound: SoundView = {
  sounds: { engine, afterburner, wind, grind, crash, tow, 'assist-on': gyros(0, 12), 'assist-off': gyros(7, -10) },
  cues: {
    contact: contactCues,
    towed: ({ echo }) => (echo ? [] : globalCue('tow')),
    assist: ({ on }) => globalCue(on ? 'assist-on' : 'assist-off', { dry: true }),
  },
  loops: (world) => world.having('ship').flatMap((id) => machineLoops(world, id, shipLoops(world, id))),
  captions: { crash: { text: 'Hull crunches', urgent: true }, tow: { text: 'Ship towed clear' } },
};
