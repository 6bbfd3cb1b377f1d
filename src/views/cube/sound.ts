import { cueAt } from '../../audio/cues';
import type { Loop } from '../../audio/loop-player';
import { machineLoops } from '../../audio/machine-loops';
import { Clip, type Synthesis } from '../../audio/synth/clip';
import { constant, glide, modulate, note, swell } from '../../audio/synth/curves';
import { BLOCK, MARIMBA, MOTOR, PLATE, strike, thump } from '../../audio/synth/instruments';
import { LoopClip } from '../../audio/synth/loop-clip';
import type { SoundView } from '../../audio/view';
import { materialByMass } from '../../components/core/materials';
import { getTriple, getVector } from '../../ecs/field';
import { alongPlane, length, subtract, UP } from '../../math/vector';
import { clings } from '../../systems/cube/grip';
import type { World } from '../../world/world';

/** The speed, in m/s, at which sliding is loudest. */
const LOUDEST_SPEED = 3;

/** A rising tone and a puff of air. */
function boost(): Synthesis {
  const clip = new Clip(0.34, 10);
  clip.tone(0, 0.2, glide(190, 560), swell(1, 0.2), [1, 0.3, 0.08]);
  clip.noise(0, 0.32, glide(500, 1500), swell(0.5, 0.12), 1.4);
  strike(clip, BLOCK, 0, 0.07, 330, 0.3);
  return clip.finish(0.45);
}

/** Quiet, because it plays after every boost. */
function boostReady(): Synthesis {
  const clip = new Clip(0.16, 11);
  strike(clip, MARIMBA, 0, 0.15, note(19), 1);
  return clip.finish(0.1);
}

function magnetOn(): Synthesis {
  const clip = new Clip(0.35, 13);
  strike(clip, PLATE, 0, 0.22, 392, 0.45);
  thump(clip, 0, 0.08, 170, 0.9);
  clip.tone(0, 0.3, glide(110, 220), swell(0.5, 0.3), MOTOR);
  return clip.finish(0.5);
}

function magnetOff(): Synthesis {
  const clip = new Clip(0.28, 14);
  strike(clip, PLATE, 0, 0.08, 523, 0.25);
  clip.tone(0, 0.26, glide(220, 85), swell(0.6, 0.08), MOTOR);
  return clip.finish(0.3);
}

function magnet(): Synthesis {
  const clip = new LoopClip(2, 46);
  clip.steadyTone(note(-12), modulate(constant(1), 0.18, 12), [1, 0.5, 0.3, 0.1]);
  clip.steadyTone(note(-12) + 1, constant(0.3), [1, 0.6]);
  clip.steadyTone(note(7), modulate(constant(0.1), 0.8, 6));
  return clip.finish(0.17);
}

/** Sanded wood on a smooth floor. It plays most of the time, so it is the softest. */
function slide(): Synthesis {
  const clip = new LoopClip(3, 47);
  clip.steadyNoise(260, modulate(constant(0.8), 0.2, 19), 2.5);
  clip.steadyNoise(720, modulate(constant(0.5), 0.2, 7), 1.2);
  return clip.finish(0.18);
}

function scrapeCard(): Synthesis {
  const clip = new LoopClip(2, 48);
  clip.steadyNoise(1300, modulate(constant(0.7), 0.3, 37));
  clip.steadyNoise(480, modulate(constant(0.5), 0.25, 9), 2);
  return clip.finish(0.24);
}

/** Stick and slip: many small knocks run together into a judder. */
function scrapeWood(): Synthesis {
  const clip = new LoopClip(2, 49);
  clip.steadyNoise(520, modulate(constant(0.4), 0.3, 5), 1.5);
  clip.scatter(64, (at) =>
    strike(clip, BLOCK, at, 0.08, clip.random.between(160, 180), clip.random.between(0.2, 0.55)),
  );
  return clip.finish(0.34);
}

function scrapeSteel(): Synthesis {
  const clip = new LoopClip(2.5, 50);
  clip.steadyNoise(120, modulate(constant(0.8), 0.4, 31), 1.5);
  PLATE.slice(2, 7).forEach(([ratio, level], i) =>
    clip.steadyNoise(147 * ratio, modulate(constant(level), 0.5, 2 + i), 35),
  );
  clip.steadyNoise(1100, modulate(constant(0.16), 0.5, 43));
  return clip.finish(0.38);
}

function cubeLoops(world: World, id: number): Loop[] {
  const { footing, position, velocity } = world.columns;
  const point = getTriple(position, id);
  const own = subtract(getVector(velocity, id), getVector(footing.carry, id));
  if (clings(id, world.columns, world)) {
    return [{ key: 'magnet', sound: 'magnet', point, gain: 1, pitch: 1 + (0.15 * length(own)) / LOUDEST_SPEED }];
  }
  if (!footing.grounded[id]) return [];
  const pace = Math.min(1, length(alongPlane(own, UP)) / LOUDEST_SPEED);
  const sliding: Loop = { key: 'slide', sound: 'slide', point, gain: pace, pitch: 0.8 + 0.3 * pace };
  if (footing.load[id] === 0) return [sliding];
  const scrape = `scrape-${materialByMass(footing.load[id])}`;
  // The square root keeps a steel crate audible, although it moves slowly.
  return [
    sliding,
    { key: scrape, sound: scrape, point, gain: Math.min(1, Math.sqrt(pace) * 2.5), pitch: 0.85 + 0.25 * pace },
  ];
}

export const sound: SoundView = {
  sounds: {
    boost,
    'boost-ready': boostReady,
    'magnet-on': magnetOn,
    'magnet-off': magnetOff,
    magnet,
    slide,
    'scrape-card': scrapeCard,
    'scrape-wood': scrapeWood,
    'scrape-steel': scrapeSteel,
  },
  cues: {
    boost: cueAt('boost', { variation: 0.06 }),
    'boost-ready': cueAt('boost-ready', { variation: 0 }),
    'magnet-fitted': cueAt('stamp', { variation: 0 }),
    'magnet-on': 'magnet-on',
    'magnet-off': 'magnet-off',
  },
  loops: (world) => world.having('drive').flatMap((id) => machineLoops(world, id, cubeLoops(world, id))),
};
