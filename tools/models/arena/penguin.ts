// The arena example's player: a penguin in a hat and scarf, facing +Z.
import { fromAngles } from '../../../src/math/quaternion';
import { cos, sin } from '../../../src/math/trig';
import { cuboid, part, type Paint } from '../../../src/render/geometry/part';
import { ball, CONE, CYLINDER } from '../../../src/render/models/forms';
import type { Figure, Piece } from './figure';

const [COAT, WHITE, ORANGE, RED, BLACK] = ['#27365c', '#ffffff', '#ffa02e', '#f0364a', '#10131c'].map(
  (color): Paint => ({ material: 'matte', color }),
);
const [ROUND, BEAD] = [ball(7), ball(4)];

function flipper(x: number): Piece {
  const parts = [part(BEAD, [x * 0.52, 0.5, 0], [0.14, 0.6, 0.3], COAT, fromAngles(0, 0, x * 22))];
  return { parent: 'body', pivot: [x * 0.4, 0.74, 0], parts };
}

function foot(x: number): Piece {
  const parts = [part(BEAD, [x * 0.22, 0.06, 0.22], [0.3, 0.12, 0.46], ORANGE, fromAngles(x * 18))];
  return { parent: 'body', pivot: [x * 0.2, 0.1, 0], parts };
}

export const PENGUIN: Figure = {
  pieces: {
    body: {
      pivot: [0, 0.4, 0],
      parts: [
        part(ROUND, [0, 0.52, 0], [0.92, 0.98, 0.86], COAT),
        part(ROUND, [0, 0.5, 0.13], [0.74, 0.82, 0.7], WHITE),
        part(CONE, [0, 0.2, -0.44], [0.3, 0.3, 0.14], COAT, fromAngles(0, 90)),
        part(ROUND, [0, 0.87, 0], [0.78, 0.24, 0.76], RED),
      ],
    },
    head: {
      parent: 'body',
      pivot: [0, 0.9, 0],
      parts: [
        part(ROUND, [0, 1.14, 0.03], [0.7, 0.62, 0.68], COAT),
        part(CONE, [0, 1.08, 0.48], [0.26, 0.34, 0.17], ORANGE, fromAngles(0, -90)),
        ...[-1, 1].flatMap((x) => [
          part(BEAD, [x * 0.14, 1.2, 0.28], [0.25, 0.28, 0.18], WHITE),
          part(BEAD, [x * 0.135, 1.22, 0.35], [0.11, 0.13, 0.08], BLACK),
        ]),
        part(CYLINDER, [0, 1.36, -0.08], [0.54, 0.1, 0.54], WHITE, fromAngles(0, 24)),
        part(ROUND, [0, 1.4, -0.1], [0.48, 0.4, 0.48], RED, fromAngles(0, 24)),
        part(BEAD, [0, 1.62, -0.2], [0.2, 0.2, 0.2], WHITE),
      ],
    },
    scarf: {
      parent: 'body',
      pivot: [0.1, 0.88, -0.32],
      parts: [cuboid([0.1, 0.88, -0.56], [0.2, 0.05, 0.5], RED), cuboid([0.1, 0.88, -0.84], [0.2, 0.05, 0.08], WHITE)],
    },
    leftFlipper: flipper(1),
    rightFlipper: flipper(-1),
    leftFoot: foot(1),
    rightFoot: foot(-1),
  },
  clips: {
    idle: {
      seconds: 1.8,
      at: (t) => ({
        body: { move: [0, 0.015 * sin(720 * t), 0] },
        head: { turn: [14 * sin(360 * t), 10, 0] },
        scarf: { turn: [0, -50 + 6 * sin(360 * t), 0] },
      }),
    },
    run: {
      seconds: 0.36,
      at: (t) => ({
        body: { turn: [0, -8, 13 * sin(360 * t)], move: [0, 0.05 - 0.05 * cos(720 * t), 0] },
        head: { turn: [0, 14, -8 * sin(360 * t)] },
        scarf: { turn: [24 * sin(360 * t), 10, 0] },
        leftFlipper: { turn: [0, 0, 35 + 18 * sin(360 * t)] },
        rightFlipper: { turn: [0, 0, -35 + 18 * sin(360 * t)] },
        leftFoot: { move: [0, 0.04, 0.2 * cos(360 * t)] },
        rightFoot: { move: [0, 0.04, -0.2 * cos(360 * t)] },
      }),
    },
    throw: {
      seconds: 0.2,
      at: (t) => ({
        body: { turn: [26 * sin(180 * t), -12 * sin(180 * t), 0], move: [0, 0.06 * sin(180 * t), 0] },
        scarf: { turn: [-30 * sin(360 * t), 0, 0] },
        rightFlipper: { turn: [0, 170 - 150 * t, -30] },
      }),
    },
    twirl: {
      seconds: 0.3,
      at: (t) => ({
        body: { turn: [360 * t, -80, 0] },
        head: { turn: [0, 45, 0] },
        leftFlipper: { turn: [0, 0, 70] },
        rightFlipper: { turn: [0, 0, -70] },
      }),
    },
    hit: {
      seconds: 0.5,
      at: (t) => ({
        body: { turn: [0, 50 * sin(180 * t), 0], move: [0, 0.5 * sin(180 * t), 0] },
        leftFlipper: { turn: [0, 0, 80 + 40 * sin(1080 * t)] },
        rightFlipper: { turn: [0, 0, -80 - 40 * sin(1080 * t)] },
      }),
    },
  },
};
