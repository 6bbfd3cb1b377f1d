import { yawOf } from '../../math/heading';
import { fromAngles, IDENTITY } from '../../math/quaternion';
import { clamp, lerp } from '../../math/scalar';
import { addScaled, distance, fromTriple, subtract, UP, vector, ZERO } from '../../math/vector';
import type { Frame } from '../../render/frame';
import { cuboid, part } from '../../render/geometry/part';
import type { Layer, LayerContext } from '../../render/layer';
import { BALL } from '../../render/models/forms';
import { BEAD, enamel } from '../../render/models/rods';
import { matrixOf } from '../../render/props/props';
import { isWaiting } from '../../systems/dialogue/conversation';
import { CharacterLayer } from '../characters/character-layer';
import { blinkAt } from '../characters/eyes';
import { drawEyes, moved, piece, standOf, turnedAbout, uniformly, type DrawProp } from '../characters/posing';
import { attend, IDLE, type Attention } from './attention';
import { puppetOf } from './puppets';

const MOUTH = piece('mouth', () => [part(BALL, [0, 0, 0], [1, 1, 1], enamel('#2a1414'))], true);
const PAPER = { material: 'marking', color: '#ffffff', round: 0.11 } as const;
const BUBBLE = piece(
  'speech bubble',
  () => [
    part(BALL, [0, 0.22, 0], [0.46, 0.33, 0.1], PAPER),
    cuboid([-0.06, 0.09, 0], [0.09, 0.16, 0.03], { ...PAPER, round: 0 }, fromAngles(0, 0, -35)),
    ...[-0.11, 0, 0.11].map((x) =>
      part(BEAD, [x, 0.22, 0.045], [0.07, 0.07, 0.04], { material: 'matte', color: '#2b333e' }),
    ),
  ],
  true,
);
/** The most that eyes turn in a head, in degrees. */
const GLANCE = 28;

function drawSpeaker(
  frame: Frame,
  id: number,
  { yaw, pitch, mouth, lively }: Attention,
  time: number,
  put: DrawProp,
): void {
  const { world } = frame;
  const puppet = puppetOf(world, id);
  if (!puppet) return;
  const { renderable } = world.columns;
  const color = renderable.color[id] ?? puppet.color;
  const key = `${renderable.shape[id]} ${color}`;
  const breath = 0.008 * Math.sin(time * 1.9) + 0.008 * mouth;
  const body = matrixOf(ZERO, IDENTITY, vector(1 - breath / 2, 1 + breath, 1 - breath / 2)).multiply(
    standOf(frame, id, puppet.size),
  );
  put(
    piece(`${key} body`, () => puppet.body(color)),
    body,
  );
  const { limb, lip } = puppet;
  put(
    piece(`${key} limb`, () => limb.parts(color)),
    turnedAbout(limb.pivot, limb.turn(time, lively)).multiply(body),
  );

  const turn = clamp(yaw * 0.8, -puppet.turn, puppet.turn);
  const nod = pitch * 0.4 + 2.5 * mouth;
  const head = turnedAbout(puppet.neck, fromAngles(turn, nod, 4 * lively * Math.sin(time * 3.1))).multiply(body);
  put(
    piece(`${key} head`, () => puppet.head(color)),
    head,
  );
  put(
    piece(`${key} lip`, () => lip.parts(color), true),
    moved(0, lip.travel * mouth, 0).multiply(head),
  );
  const [wide, tall, deep] = puppet.mouth.size;
  const gape = vector(wide * lerp(1, 0.85, mouth), tall * lerp(0.25, 1, mouth), deep);
  put(MOUTH, matrixOf(fromTriple(puppet.mouth.at), IDENTITY, gape).multiply(head));
  const gaze = fromAngles(clamp(yaw - turn, -GLANCE, GLANCE), (pitch - nod) * 0.5 - 4);
  drawEyes(put, { ...puppet.eyes, droop: puppet.eyes.droop - 16 * lively }, head, blinkAt(time), () => gaze);
}

function drawBubble({ world, poses, viewpoint, isOffscreen }: Frame, id: number, time: number, put: DrawProp): void {
  if (isOffscreen || !isWaiting(id, world.columns, world.flags)) return;
  const at = addScaled(poses.position(id), UP, world.columns.size.y[id] / 2 + 0.16 + 0.04 * Math.sin(time * 2.6));
  // It grows with distance, to be seen across the yard.
  const times = clamp(distance(at, viewpoint.position) / 9, 1, 2.2);
  put(BUBBLE, matrixOf(at, fromAngles(yawOf(subtract(viewpoint.position, at))), uniformly(times)));
}

/** Animates the talking machines, and draws a bubble over anyone who has not been met. */
export function makeSpeakerLayer({ preset }: Pick<LayerContext, 'preset'>): Layer {
  return new CharacterLayer(
    {
      component: 'dialogue',
      animates: (world, id) => puppetOf(world, id) !== undefined,
      start: () => IDLE,
      step: attend,
      reach: () => 0,
      rests: () => true,
      draw: drawSpeaker,
      mark: drawBubble,
    },
    preset,
  );
}
