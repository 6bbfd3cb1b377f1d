// The arena example's foes: wind-up cleaning robots that differ in colour and tool, facing +Z.
import { fromAngles } from '../../../src/math/quaternion';
import { cos, sin } from '../../../src/math/trig';
import { cuboid, part, type Paint, type Part } from '../../../src/render/geometry/part';
import { ball, CONE, CYLINDER, FACING } from '../../../src/render/models/forms';
import type { Figure } from './figure';

const paint = (color: string): Paint => ({ material: 'matte', color });
const [DARK, WHITE, BRASS, STEEL] = ['#2b3040', '#ffffff', '#ffd45e', '#aab6c8'].map(paint);
const [ROUND, BEAD] = [ball(6), ball(4)];
const BOTH = [-1, 1];

const BRUSHES = BOTH.flatMap((x) => [
  part(CONE, [x * 0.3, 0.12, 0.55], [0.56, 0.22, 0.56], BRASS),
  part(BEAD, [x * 0.3, 0.24, 0.52], [0.2, 0.2, 0.2], DARK),
]);
const NOZZLE = [
  part(CONE, [0, 0.36, 0.62], [0.46, 0.5, 0.46], paint('#ff8fd8'), FACING),
  part(CYLINDER, [0, 0.36, 0.87], [0.34, 0.02, 0.34], DARK, FACING),
];
const BLADE = BOTH.map((x) => cuboid([x * 0.3, 0.2, 0.6], [0.72, 0.36, 0.08], STEEL, fromAngles(x * 26, 20)));

function robot(color: string, tool: Part[]): Figure {
  const shell = paint(color);
  return {
    pieces: {
      body: {
        pivot: [0, 0.2, 0],
        parts: [
          part(CYLINDER, [0, 0.12, 0], [0.96, 0.24, 0.96], DARK),
          part(ROUND, [0, 0.4, 0], [1, 0.8, 1], shell),
          ...BOTH.map((x) => part(CYLINDER, [x * 0.5, 0.2, -0.05], [0.4, 0.14, 0.4], DARK, fromAngles(0, 0, 90))),
        ],
      },
      eyes: {
        parent: 'body',
        pivot: [0, 0.6, 0.1],
        parts: BOTH.flatMap((x) => [
          part(BEAD, [x * 0.18, 0.8, 0.24], [0.34, 0.34, 0.34], WHITE),
          part(BEAD, [x * 0.17, 0.84, 0.37], [0.16, 0.16, 0.12], DARK),
          cuboid([x * 0.19, 0.97, 0.24], [0.34, 0.06, 0.12], DARK, fromAngles(0, 0, x * 20)),
        ]),
      },
      key: {
        parent: 'body',
        pivot: [0, 0.7, -0.26],
        parts: [
          part(CYLINDER, [0, 0.82, -0.26], [0.07, 0.3, 0.07], BRASS),
          ...BOTH.map((x) => part(BEAD, [x * 0.13, 0.94, -0.26], [0.26, 0.2, 0.08], BRASS)),
        ],
      },
      tool: { parent: 'body', pivot: [0, 0.25, 0.1], parts: tool },
    },
    clips: {
      idle: {
        seconds: 1.4,
        at: (t) => ({ key: { turn: [360 * t, 0, 0] }, eyes: { turn: [18 * sin(360 * t), 0, 0] } }),
      },
      run: {
        seconds: 0.5,
        at: (t) => ({
          body: { turn: [0, 0, 6 * sin(360 * t)], move: [0, 0.03 - 0.03 * cos(720 * t), 0] },
          key: { turn: [360 * t, 0, 0] },
          tool: { turn: [16 * sin(360 * t), 0, 0] },
        }),
      },
      attack: {
        seconds: 0.4,
        at: (t) => ({
          body: { turn: [0, 22 * sin(180 * t), 0] },
          tool: { turn: [0, 35 * sin(180 * t), 0], move: [0, 0, 0.25 * sin(180 * t)] },
        }),
      },
      hit: {
        seconds: 0.25,
        at: (t) => ({
          body: { turn: [20 * sin(720 * t), 18 * sin(180 * t), 0] },
          eyes: { move: [0, 0.25 * sin(180 * t), 0] },
        }),
      },
    },
  };
}

export const SWEEPER = robot('#ff7a21', BRUSHES);
export const BLOWER = robot('#9150f0', NOZZLE);
export const PLOUGH = robot('#22b573', BLADE);
