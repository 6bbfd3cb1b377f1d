// The walker's animation clips. Each gives pose parameters for a phase from 0 to 1.
import { cos, sin } from '../../../src/math/trig';
import type { Triple } from '../../../src/math/vector';
import { RUNGS_AHEAD, SPEEDS, STRIDES, type ClipName } from '../../../src/views/walker/rig';
import { KICK_LANDS, KICK_SECONDS } from '../../../src/systems/walker/kicking';
import { eased, gaitCycle, type PoseParameters, type Step } from './posing';

export interface Clip {
  seconds: number;
  frames: number;
  at(phase: number): PoseParameters;
}

const wave = (phase: number): number => sin(360 * phase);
const crest = (phase: number): number => cos(360 * phase);
/** The right side is half a cycle behind the left. */
const sided = (phase: number, x: number): number => (phase + (x > 0 ? 0 : 0.5)) % 1;
/** A wrist `reach` metres from the shoulder, swung forward by `degrees`. */
const swung = (degrees: number, reach: number, out = 0.06): Triple => [
  out,
  -reach * cos(degrees),
  reach * sin(degrees),
];

function idle(phase: number): PoseParameters {
  const breath = wave(3 * phase);
  const glance = eased(phase, [0.3, 0], [0.36, 32], [0.5, 32], [0.58, -28], [0.72, -28], [0.78, 0]);
  return {
    shift: [0.018 * wave(phase), -0.025 + 0.008 * breath, 0],
    hips: [0, 0, 1.5 * wave(phase)],
    chest: [glance * 0.2, 1.2 * breath, -2.5 * wave(phase)],
    head: [glance * 0.6, 0, 0],
    hand: () => swung(7 + 2 * wave(3 * phase - 0.15), 0.47, 0.075),
  };
}

function walk(phase: number): PoseParameters {
  const foot = (x: number): Step => {
    const own = sided(phase, x);
    const { along, swing } = gaitCycle(own, STRIDES.walk, 0.52);
    const tip = eased(own, [0.12, 0], [0.34, -34], [0.7, 20], [0.88, 0]);
    return { ahead: along, lift: 0.085 * sin(180 * swing), tip };
  };
  return {
    shift: [0.025 * crest(phase), -0.028 + 0.03 * crest(2 * phase), 0.02],
    hips: [7 * wave(phase), -2, 3 * crest(phase)],
    chest: [-14 * wave(phase), -2, -5.5 * crest(phase)],
    head: [6 * wave(phase), 2 + 1.5 * wave(2 * phase), 2 * crest(phase - 0.1)],
    jolt: 0.008 * crest(2 * phase - 0.2),
    foot,
    hand: (x) => swung(6 + 30 * wave(sided(phase, x) - 0.03), 0.45 - 0.02 * wave(sided(phase, x))),
  };
}

function run(phase: number): PoseParameters {
  const foot = (x: number): Step => {
    const own = sided(phase, x);
    const { along, swing } = gaitCycle(own, STRIDES.run, 0.24);
    const tip = eased(own, [0.02, 0], [0.3, -80], [0.55, -35], [0.82, 18], [0.96, 0]);
    const lift = swing > 0 ? 0.16 * sin(180 * swing) + eased(swing, [0, 0], [0.3, 0.1], [0.75, 0.07], [1, 0]) : 0;
    return { ahead: along - 0.12 * Math.max(0, wave(swing)) * sin(180 * swing), lift, tip };
  };
  return {
    shift: [0.015 * crest(phase), -0.02 - 0.05 * crest(2 * phase - 0.04), 0.04],
    hips: [10 * wave(phase), -8, 2 * crest(phase)],
    chest: [-22 * wave(phase), -7 - 2 * crest(2 * phase), -4 * crest(phase)],
    head: [10 * wave(phase), 8 + 2 * wave(2 * phase), 0],
    jolt: 0.014 - 0.018 * crest(2 * phase - 0.2),
    foot,
    hand: (x) => swung(14 + 58 * wave(sided(phase, x)), 0.33, 0.07),
  };
}

function rise(phase: number): PoseParameters {
  const tuck = eased(phase, [0, 0.35], [1, 1]);
  return {
    chest: [-8, 4, 0],
    head: [6, 7, 0],
    foot: (x) => (x > 0 ? { ahead: 0.2 * tuck, lift: 0.3 * tuck, tip: -12 } : { ahead: -0.26, lift: 0.04, tip: -50 }),
    hand: (x) => (x > 0 ? swung(-40, 0.42, 0.16) : swung(80 + 60 * tuck, 0.44, 0.1)),
  };
}

function fall(phase: number): PoseParameters {
  return {
    chest: [0, -5, 2 * wave(phase)],
    head: [0, -7, 0],
    jolt: 0.05,
    foot: (x) => ({ ahead: 0.04 + 0.13 * x * wave(phase), lift: 0.1 + 0.05 * x * crest(phase), tip: -14 }),
    hand: (x) => [0.36, 0.14 + 0.09 * x * wave(phase), 0.1 + 0.09 * x * crest(phase)],
  };
}

function land(phase: number): PoseParameters {
  const squat = eased(phase, [0, 0.4], [0.22, 1], [1, 0]);
  return {
    shift: [0, -0.025 - 0.24 * squat, -0.06 * squat],
    chest: [0, -20 * squat, 0],
    head: [0, 9 * squat, 0],
    jolt: eased(phase, [0, 0.04], [0.25, -0.04], [0.6, 0.025], [1, 0]),
    hand: () => swung(7 + 25 * squat, 0.47 - 0.1 * squat, 0.075 + 0.16 * squat),
  };
}

/** At phase 0 the soles are level with a rung, and each hand and foot stays on a rung while it holds. */
function climb(phase: number): PoseParameters {
  const hold = (own: number, height: number): { y: number; away: number } => {
    const { along, swing } = gaitCycle(own + height / STRIDES.climb, STRIDES.climb, 0.36);
    return { y: height + along, away: 0.13 * sin(180 * swing) };
  };
  const sway = wave(phase + 0.2);
  return {
    shift: [0.03 * sway, 0.03, -0.06],
    hips: [0, -3, -5 * sway],
    chest: [0, 0, 9 * sway],
    head: [0, 10, -3 * sway],
    foot(x) {
      const { y, away } = hold(sided(phase, x), 0.2);
      return { ahead: RUNGS_AHEAD - 0.14 - away, lift: y + 0.025, tip: -100 * away };
    },
    grips: true,
    hand(x) {
      const { y, away } = hold(sided(phase, -x), 1.4);
      return [0.3 + away / 2, y - 0.04, RUNGS_AHEAD - 0.06 - away];
    },
  };
}

function carry(): PoseParameters {
  return { chest: [0, 7, 0], head: [0, -5, 0], grips: true, hand: () => [0.22, 0.95, 0.4] };
}

/** The object is released as the clip starts, so the clip is only the follow-through. */
function toss(phase: number): PoseParameters {
  const angle = eased(phase, [0, 62], [0.25, 140], [0.5, 125], [1, 20]);
  return {
    chest: [0, eased(phase, [0, 7], [0.25, -15], [1, 0]), 0],
    head: [0, eased(phase, [0, 0], [0.3, 20], [1, 0]), 0],
    hand: () => swung(angle, 0.49, eased(phase, [0, -0.12], [0.4, 0.1])),
  };
}

/** It hops on the left foot, so that neither foot drags if the walker is still moving. */
function kick(phase: number): PoseParameters {
  const time = phase * KICK_SECONDS;
  const beats = (start: number, drawn: number, landed: number): number =>
    eased(time, [0, start], [KICK_LANDS * 0.45, drawn], [KICK_LANDS, landed], [0.25, landed * 0.9], [0.46, start]);
  const hop = eased(time, [0.07, 0], [0.2, 0.12], [0.4, 0]);
  return {
    shift: [0.03, beats(-0.025, -0.09, -0.02) + hop, beats(0, -0.03, 0.24)],
    hips: [beats(0, -14, 20), beats(0, -8, 20), 0],
    chest: [beats(0, 20, -34), beats(0, -8, -2), 0],
    head: [beats(0, -6, 12), beats(0, 6, -14), 0],
    jolt: eased(time, [0.12, 0], [0.22, 0.06], [0.36, 0]),
    foot: (x) =>
      x > 0
        ? { ahead: beats(0, 0, 0.06), lift: hop, tip: -150 * hop }
        : { ahead: beats(0, -0.36, 1.16), lift: beats(0, 0.14, 0.48), tip: beats(0, -55, 68) },
    hand: (x) => swung(beats(7, -30 * x, 18 + 62 * x), 0.44, beats(0.075, 0.1, 0.2)),
  };
}

export const CLIP_SOURCES: Record<ClipName, Clip> = {
  idle: { seconds: 8, frames: 48, at: idle },
  walk: { seconds: STRIDES.walk / SPEEDS.walk, frames: 32, at: walk },
  run: { seconds: STRIDES.run / SPEEDS.run, frames: 50, at: run },
  rise: { seconds: 0.25, frames: 4, at: rise },
  fall: { seconds: 0.5, frames: 10, at: fall },
  land: { seconds: 0.36, frames: 10, at: land },
  climb: { seconds: 0.5, frames: 32, at: climb },
  carry: { seconds: 1, frames: 1, at: carry },
  throw: { seconds: 0.5, frames: 12, at: toss },
  kick: { seconds: KICK_SECONDS, frames: 30, at: kick },
};
