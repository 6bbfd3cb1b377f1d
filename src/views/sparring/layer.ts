import { Vector3, type Matrix } from '@babylonjs/core/Maths/math.vector';
import { pitchOf, yawOf } from '../../math/heading';
import { fromAngles, multiply, rotate, type Quaternion } from '../../math/quaternion';
import { addScaled, distance, mix, normalize, subtract, toTriple, UP, vector, type Vector } from '../../math/vector';
import { hasShape } from '../../render/appearances';
import type { Frame } from '../../render/frame';
import type { Layer, LayerContext } from '../../render/layer';
import { BOTH } from '../../render/models/rods';
import { matrixOf } from '../../render/props/props';
import { CharacterLayer } from '../characters/character-layer';
import { blinkAt } from '../characters/eyes';
import { drawEyes, piece, standOf, turnedAbout, uniformly, type DrawProp } from '../characters/posing';
import { drawSigns } from './signs';
import { stepPose, targetPoseOf, type DummyPose } from './stances';
import * as dummy from './model';

const BASE = piece('dummy base', dummy.base);
const COIL = piece('dummy coil', dummy.coil, true);
const GLOVE = piece('dummy glove', dummy.glove);
const SLAT = piece('dummy slat', dummy.slat);
const PAD = piece('dummy pad', dummy.pad);
const BULLSEYES = piece('dummy bullseyes', dummy.bullseyes, true);
/** The tongs are this many crosses, of slats this many metres long. */
const CROSSES = 5;
const SLAT_LENGTH = 0.42;

/** Bends the spring a coil at a time, and gives where that leaves the trunk. */
function drawSpring({ back, aside, twist }: DummyPose, stand: Matrix, put: DrawProp): Matrix {
  const { low, high, coils } = dummy.SPRING;
  const gap = (high - low) / coils;
  const bent = (share: number): Quaternion => fromAngles(0, back * share, aside * share);
  let end = vector(0, low, 0);
  for (let i = 0; i < coils; i++) {
    const turned = bent((i + 0.5) / coils);
    put(COIL, matrixOf(addScaled(end, rotate(turned, UP), gap / 2), turned).multiply(stand));
    end = addScaled(end, rotate(turned, UP), gap);
  }
  return turnedAbout([0, high, 0], multiply(bent(1), fromAngles(twist)), subtract(end, vector(0, high, 0)));
}

/** Lazy tongs grow thinner as they grow longer. */
function drawTongs(from: Vector, to: Vector, stand: Matrix, put: DrawProp): void {
  const way = subtract(to, from);
  const along = distance(from, to) / CROSSES;
  const across = Math.sqrt(Math.max(0.02, SLAT_LENGTH ** 2 - along ** 2));
  const slant = pitchOf(vector(0, across, along));
  for (let i = 0; i < CROSSES; i++) {
    const at = mix(from, to, (i + 0.5) / CROSSES);
    for (const side of BOTH) {
      const turned = fromAngles(yawOf(way), pitchOf(way) + side * slant);
      const beside = addScaled(at, rotate(turned, vector(1, 0, 0)), side * 0.018);
      put(SLAT, matrixOf(beside, turned, vector(1, 1, Math.hypot(along, across))).multiply(stand));
    }
  }
}

function drawDummy(frame: Frame, id: number, pose: DummyPose, time: number, put: DrawProp): void {
  const { renderable, sparring } = frame.world.columns;
  const { x, y, z, swell, dizzy, awake, back } = pose;
  const color = renderable.color[id] ?? dummy.CANVAS;
  const stand = standOf(frame, id, dummy.DUMMY_SIZE);
  put(BASE, stand);
  const bent = drawSpring(pose, stand, put);
  const trunk = bent.multiply(stand);
  put(
    piece(`dummy trunk ${color}`, () => dummy.trunk(color)),
    trunk,
  );
  put(PAD, turnedAbout(toTriple(dummy.SHOULDER), fromAngles(pose.pad)).multiply(trunk));
  if (sparring.stance[id] === 'open') put(BULLSEYES, trunk);

  const headTilt = fromAngles(-pose.twist * 0.8, -Math.min(back, 30) * 0.6, 16 * dizzy * Math.sin(time * 5.5));
  const head = turnedAbout(dummy.DUMMY_NECK, headTilt).multiply(trunk);
  put(
    piece(`dummy head ${color}`, () => dummy.head(color)),
    head,
  );
  const eyes = { ...dummy.DUMMY_EYES, frown: 24 - 44 * Math.max(dizzy, 1 - awake), droop: -22 - 30 * dizzy };
  const rolling = (side: number): Quaternion =>
    fromAngles(30 * dizzy * Math.sin(side * time * 9), 30 * dizzy * Math.cos(time * 9 + side));
  drawEyes(put, eyes, head, Math.min(awake, blinkAt(time)), rolling);

  const { SHOULDER } = dummy;
  const shoulder = Vector3.TransformCoordinates(new Vector3(-SHOULDER.x, SHOULDER.y, SHOULDER.z), bent);
  const fist = vector(x, y, z);
  // Drawn back, it still points at its mark.
  const way = normalize(mix(normalize(subtract(fist, shoulder)), vector(0.15, 0, 1), Math.min(1, (swell - 1) * 2)));
  drawTongs(shoulder, addScaled(fist, way, -0.25 * swell), stand, put);
  put(GLOVE, matrixOf(fist, fromAngles(yawOf(way), pitchOf(way)), uniformly(swell)).multiply(stand));
}

export function makeSparringLayer({ preset }: Pick<LayerContext, 'preset'>): Layer {
  return new CharacterLayer(
    {
      component: 'sparring',
      animates: (world, id) => hasShape(world, id, 'sparring'),
      start: targetPoseOf,
      step: stepPose,
      reach: (world, id) => world.columns.sparring.reach[id],
      rests: (world, id) => world.columns.sparring.stance[id] === 'guard',
      draw: drawDummy,
      mark: drawSigns,
    },
    preset,
  );
}
