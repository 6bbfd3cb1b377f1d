import type { Shape } from '../../components/core/appearance';
import type { EnvironmentValues } from '../../document/environment';
import type { Level } from '../../document/level';
import type { Triple } from '../../math/vector';
import { at, made, shaped, type Piece } from '../kit/boxes';
import { FAIR_SKY, NIGHT_AMBIENT, SUNSET } from '../kit/skies';
import type { ChangeoverScene } from './script';
import { BACK_DOOR, FIELD_EDGE, GATEHOUSE, ROOFTOP } from './sets';
import { poseWalker, walker } from './walker';

const AFTERNOON: EnvironmentValues = {
  sky: FAIR_SKY,
  sun: { yaw: 35, pitch: 38, color: '#ffe2b0', intensity: 1.2 },
};
/** From the side, since the chapter's own sun would be behind the camera and bleach the set. */
const EVENING: EnvironmentValues = { ...SUNSET, sun: { ...SUNSET.sun, yaw: 62, pitch: 24, intensity: 0.95 } };
const NIGHT: EnvironmentValues = {
  sky: { zenith: '#0b1436', horizon: '#4a4a90', ground: '#2a2c58', clouds: 0.25, stars: 1 },
  sun: { yaw: -40, pitch: 34, color: '#a9c4ff', intensity: 0.6 },
  ambient: NIGHT_AMBIENT,
};

/** It has no body, since the script moves it. */
const CUBE = at('decor', [0, 1, 0], [0.5, 0.5, 0.5], { name: 'player', player: {}, ...shaped('cube', made('timber')) });

function machine(name: string, shape: Shape, position: Triple, size: Triple, yaw: number): Piece {
  return at('decor', position, size, { name, yaw, velocity: [0, 0, 0], ...shaped(shape) });
}

function stage(name: string, light: EnvironmentValues, entities: readonly Piece[]): Level {
  return { format: 1, name, ...light, camera: { fov: 40 }, entities: [CUBE, ...entities] };
}

const DRONE: Triple = [0.82, 0.82, 0.82];
const GUNNER: Triple = [0.6, 1.8, 0.6];

/** By the id of the chapter that each leads into. */
export const SCENES: Readonly<Partial<Record<string, ChangeoverScene>>> = {
  yard: {
    stage: stage('Legs', AFTERNOON, [walker('new', 1.9, -30), ...BACK_DOOR]),
    line: 'It had always wondered what legs were for.',
    old: { seat: [-1.8, 1.15, 0], yaw: 40, arc: 0.6, from: [-2.4, 0, 0] },
    perch: [0, 0.95, 0.2],
    new: { seat: [1.9, 1.57, 0], yaw: -30, arc: 1.2, pose: poseWalker },
  },
  roundup: {
    stage: stage('Rotors', EVENING, [
      walker('old', 0.2, 35),
      machine('new', 'empty-drone', [0.2, 1.68, 0], DRONE, 25),
      ...FIELD_EDGE,
    ]),
    line: 'The legs were lovely, but they kept touching the ground.',
    old: { seat: [0.2, 1.57, 0], yaw: 35, arc: 0, from: [-2.2, 0, -1.7], pose: poseWalker },
    new: { seat: [0.2, 1.57, 0], yaw: 25, arc: 0.85, from: [2.2, -1.17, 0], away: [1.7, 0.45, 2] },
  },
  watchhouse: {
    stage: stage('Night Shift', NIGHT, [
      machine('old', 'empty-drone', [-1.9, 0.41, 0], DRONE, 55),
      machine('new', 'empty-gunner', [2, 0.9, 0], GUNNER, -30),
      ...GATEHOUSE,
    ]),
    line: 'The battery was flat. Happily, there was a vacancy.',
    old: { seat: [-1.9, 0.3, 0], yaw: 55, arc: 0.55, from: [-2.4, 2.6, 0] },
    perch: [0, 0.95, 0.2],
    new: { seat: [2, 1.54, 0], yaw: -30, arc: 1.1 },
  },
  skyline: {
    stage: stage('Lift-Off', NIGHT, [
      machine('old', 'empty-gunner', [-2.1, 0.9, 0], GUNNER, 55),
      machine('new', 'ship', [2.3, 0.82, 0], [2, 1, 4], -35),
      ...ROOFTOP,
    ]),
    line: 'One seat, and square. It would have been rude not to.',
    old: { seat: [-2.1, 1.54, 0], yaw: 55, arc: 0.8, from: [-2.4, 0, -1] },
    perch: [-0.4, 0.95, 0.4],
    new: { seat: [2.3, 1.24, 0], yaw: -35, arc: 1.4, away: [-1.5, 1.6, 2] },
  },
};
