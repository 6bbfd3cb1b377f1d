import { PALETTE } from '../../components/core/materials';
import { yawOf } from '../../math/heading';
import { fromAngles, IDENTITY } from '../../math/quaternion';
import { addScaled, subtract, UP, vector } from '../../math/vector';
import type { Frame } from '../../render/frame';
import { cuboid, part, type Paint, type Part } from '../../render/geometry/part';
import { CHEVRON, CYLINDER, FACING, toothed } from '../../render/models/forms';
import { BOTH } from '../../render/models/rods';
import { matrixOf } from '../../render/props/props';
import { COMMITTED, GLOVE } from '../../systems/walker/sparring';
import { moved, piece, uniformly, type DrawProp } from '../characters/posing';

const marking = (color: string): Paint => ({ material: 'marking', color });
const GOLD: Paint = { material: 'glow', color: '#e6bc10' };
const STRIPES = 8;

/** One metre each way, from the origin along +Z. Until it is `locked` the ground shows between the stripes. */
function lane(locked: boolean): Part[] {
  const red = marking('#c4180c');
  const stripe = (i: number): Part =>
    part(
      CHEVRON,
      [0, 0.012, (i + 0.6) / (STRIPES + 0.4)],
      [0.94, (locked ? 1.1 : 0.6) / STRIPES, 0.001],
      red,
      fromAngles(180, 90),
    );
  const outline = [
    ...BOTH.map((x) => cuboid([x * 0.48, 0, 0.5], [0.04, 0.03, 1], red)),
    cuboid([0, 0, 0.99], [1, 0.03, 0.025], red),
  ];
  return [
    ...outline,
    ...Array.from({ length: STRIPES }, (_, i) => stripe(i)),
    ...(locked ? [cuboid([0, 0, 0.5], [0.96, 0.004, 0.99], marking(PALETTE.cream))] : []),
  ];
}

function pip(paint: Paint, across: number): Part[] {
  return [
    part(CYLINDER, [0, 0, 0], [0.19, 0.02, 0.19], { material: 'matte', color: PALETTE.charcoal }, FACING),
    part(CYLINDER, [0, 0, 0.01], [across, 0.02, across], paint, FACING),
  ];
}

const [AIMING, LOCKED] = [false, true].map((locked) => piece(`lane ${String(locked)}`, () => lane(locked), true));
const FULL = piece('pip', () => pip(marking('#ffffff'), 0.135), true);
const SPENT = piece('spent pip', () => pip(marking('#59626e'), 0.05), true);
const ARROW = piece(
  'opening',
  () => [
    part(CHEVRON, [0, 0, 0], [0.46, 0.34, 0.06], GOLD, fromAngles(0, 0, 180)),
    part(
      CHEVRON,
      [0, 0.015, -0.03],
      [0.56, 0.47, 0.05],
      { material: 'matte', color: '#14181e' },
      fromAngles(0, 0, 180),
    ),
  ],
  true,
);
const STAR_FORM = toothed(5, [
  [0, 0.5],
  [0.5, 0.23],
]);
const STAR = piece('star', () => [part(STAR_FORM, [0, 0, 0], [0.2, 0.2, 0.05], GOLD)], true);
const MOST_PIPS = 9;

/** The lane that a punch will sweep, the stars and arrow of an opening, and a pip for each kick it can still take. */
export function drawSigns({ world, poses, viewpoint }: Frame, id: number, clock: number, put: DrawProp): void {
  const { sparring, size } = world.columns;
  const [stance, time, centre] = [sparring.stance[id], sparring.time[id], poses.position(id)];
  if (stance === 'down') return;
  if (stance === 'wind-up' || stance === 'punch') {
    const aimed = stance === 'punch' ? 1 : Math.min(1, time / (sparring.windUp[id] * (1 - COMMITTED)));
    const span = vector(2 * GLOVE, 1, sparring.reach[id] * Math.min(1, 0.3 + aimed * 1.5));
    put(aimed < 1 ? AIMING : LOCKED, matrixOf(addScaled(centre, UP, 0.04 - size.y[id] / 2), poses.rotation(id), span));
  }
  const top = addScaled(centre, UP, size.y[id] / 2);
  const overhead = matrixOf(top, fromAngles(yawOf(subtract(viewpoint.position, top))));
  const pips = Math.min(MOST_PIPS, sparring.kicks[id]);
  const left = Math.ceil((pips * (sparring.kicks[id] - sparring.taken[id])) / sparring.kicks[id]);
  for (let i = 0; i < pips; i++)
    put(i < left ? FULL : SPENT, moved((i - (pips - 1) / 2) * 0.23, 0.3, 0).multiply(overhead));
  if (stance !== 'open') return;
  put(
    ARROW,
    matrixOf(vector(0, 0.68 + 0.07 * Math.sin(time * 10), 0), IDENTITY, uniformly(Math.min(1, time * 8))).multiply(
      overhead,
    ),
  );
  for (const turn of [0, 1, 2, 3].map((i) => clock * 4.5 + (i * Math.PI) / 2)) {
    const at = vector(0.45 * Math.sin(turn), 0.02 - 0.07 * Math.cos(turn), 0.45 * Math.cos(turn));
    put(STAR, matrixOf(at, fromAngles(0, 0, clock * 200)).multiply(overhead));
  }
}
