import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Poses } from '../../../src/camera/poses';
import type { ScriptStep } from '../../../src/formats/script';
import { fromAngles, rotate } from '../../../src/math/quaternion';
import { add, distance, vector, type Vector } from '../../../src/math/vector';
import type { Frame } from '../../../src/render/frame';
import { opacityOf } from '../../../src/render/player-opacity';
import { TICK_SECONDS } from '../../../src/sim/game';
import { KICK_SECONDS } from '../../../src/systems/walker/kicking';
import { throwOf } from '../../../src/systems/walker/throw';
import { RUNG_GAP, topRung } from '../../../src/views/characters/ladder';
import { WalkerAnimator } from '../../../src/views/walker/animator';
import { readWalker, type WalkerModel } from '../../../src/views/walker/glb-reader';
import { placeOf, postureOf, standingAt } from '../../../src/views/walker/posture';
import { BOOT, carriedBy, HEIGHT, SKELETON, type Joint } from '../../../src/views/walker/rig';
import { arcOf } from '../../../src/views/walker/throw-aids';
import type { Placement } from '../../../src/world/prefab';
import { start } from '../../support/start';
import { block, FLOOR, FORWARD, type Trial } from '../../support/trial';

const WALKER: Placement = { prefab: 'walker', name: 'player', position: [0, 0.9, 0] };
let model: WalkerModel;

const read = (bytes: Uint8Array): Promise<WalkerModel> => readWalker('walker.glb', bytes);

beforeAll(async () => {
  model = await read(new Uint8Array(readFileSync(join(__dirname, '..', '..', '..', 'assets', 'models', 'walker.glb'))));
});

/** Where a point that is `offset` from a joint at rest is drawn in the world. */
type Still = (joint: Joint, offset?: Vector) => Vector;

/** Plays the steps, and gives the walker as it is drawn after each tick. */
function renderOffscreen(trial: Trial, ...steps: ScriptStep[]): Still[] {
  const [id] = trial.all('player');
  const animator = new WalkerAnimator(trial.world, id);
  const stills: Still[] = [];
  for (const step of steps) {
    trial.play(step, () => {
      animator.tick(trial.world, id, TICK_SECONDS);
      const motion = animator.at(1);
      const [pose, soles] = [
        postureOf(model.clips, motion, animator.moments),
        standingAt(trial.position(), HEIGHT, 1, motion),
      ];
      stills.push((joint, offset = vector()) =>
        add(soles, rotate(fromAngles(motion.yaw), carriedBy(pose, joint, add(SKELETON[joint].at, offset)))),
      );
    });
  }
  return stills;
}

const SOLE = [BOOT.heel, BOOT.toe].map((z) => vector(0, -BOOT.ankle, z));
const FEET = ['foot.L', 'foot.R'] as const;

test('the file is a skinned model that faces +Z, and a file that is not says so', async () => {
  const nodes = Object.fromEntries(model.model.nodes.map((node) => [node.name, node]));
  expect([nodes.walker.primitives.length, nodes.walker.joints?.length]).toEqual([2, 18]);
  expect(nodes.eyes.translation[2]).toBeGreaterThan(0.2);
  expect(nodes['foot.L'].translation[0]).toBeGreaterThan(0);
  expect(model.clips.kick.seconds).toBeCloseTo(KICK_SECONDS);
  await expect(read(new TextEncoder().encode('<html>Not found, but with status 200</html>'))).rejects.toThrow(
    /^walker.glb: .*not valid JSON/,
  );
});

test.each([0.1, 0.25, 0.36, 0.55, 0.8, 1])('a planted foot does not slide at %d of full speed', (share) => {
  const stills = renderOffscreen(start([FLOOR, WALKER]), { ticks: 180, yaw: 30, move: [0, share] }).slice(40);
  const slides = FEET.flatMap((foot) =>
    stills.slice(1).flatMap((still, i) => {
      const lowest = SOLE.toSorted((a, b) => still(foot, a).y - still(foot, b).y)[0];
      const [from, to] = [stills[i](foot, lowest), still(foot, lowest)];
      expect(to.y).toBeGreaterThan(-0.01);
      return Math.max(from.y, to.y) < 0.003 ? distance(from, to) / TICK_SECONDS : [];
    }),
  );
  const mean = slides.reduce((sum, slide) => sum + slide) / slides.length;
  expect(slides.length).toBeGreaterThan(stills.length / 3);
  expect(mean).toBeLessThan(0.02 * share * 4.8);
});

test('the feet stand on a slope, which its box touches only at one edge', () => {
  const trial = start([block([0, -0.5, 0], [20, 1, 20], { roll: 20 }), { ...WALKER, position: [0, 1.2, 0] }]);
  const still = renderOffscreen(trial, { ticks: 60 })[59];
  for (const foot of FEET) {
    const above = add(still(foot, SOLE[1]), vector(0, 0.5, 0));
    const ground = trial.world.solids.cast(above, vector(0, -1, 0), 2, 0, (id) => !trial.world.has(id, 'player'));
    expect(Math.abs((ground?.distance ?? 0) - 0.5)).toBeLessThan(0.02);
  }
});

test('a foot that holds still on a ladder is on a rung', () => {
  const ladder: Placement = { prefab: 'ladder', position: [0, 3.5, 0.9], size: [0.8, 7, 0.2], yaw: 180 };
  const stills = renderOffscreen(start([FLOOR, WALKER, block([0, 3.5, 2], [2, 7, 2]), ladder]), {
    ticks: 150,
    move: FORWARD,
  }).slice(40);
  const soles = stills.map((still) => still('foot.L', vector(0, -BOOT.ankle, 0.14)));
  const held = soles.filter((sole, i) => i > 0 && distance(sole, soles[i - 1]) < 0.002);
  expect(held.length).toBeGreaterThan(25);
  for (const { y, z } of held) {
    const rungs = (3.5 + topRung(7) - y) / RUNG_GAP;
    expect(Math.abs(rungs - Math.round(rungs)) * RUNG_GAP).toBeLessThan(0.04);
    expect(z).toBeCloseTo(0.9, 1);
  }
});

test('the foot is furthest out as the kick lands', () => {
  const trial = start([FLOOR, WALKER, block([0, 1, 1.7], [2, 2, 1])]).idle(5);
  const reaches = renderOffscreen(trial, { ticks: 1, hold: ['fire'] }, { ticks: 35 }).map((still) => still('foot.R').z);
  const landed = trial.ticksOf('kicked')[0] - trial.ticksOf('kick')[0];
  expect(Math.abs(reaches.indexOf(Math.max(...reaches)) - landed)).toBeLessThanOrEqual(1);
  expect(reaches[landed]).toBeGreaterThan(0.85);
  expect(reaches[35]).toBeCloseTo(0, 1);
});

test('the dotted arc ends where a throw first comes down', () => {
  const trial = start([FLOOR, WALKER, { prefab: 'can', position: [0, 0.2, 1] }]).idle(5);
  const { world } = trial.play({ ticks: 1, hold: ['use'] }).idle(5);
  const [[id], [can], from] = [trial.all('player'), trial.all('can'), trial.position('can')];
  const end = arcOf(world, from, throwOf(id, can, from, world.columns, world).velocity).at(-1) ?? vector();
  trial.play({ ticks: 1, hold: ['fire'] });
  trial.playUntil({ ticks: 200 }, () => !trial.world.has(can, 'thrown'));
  expect(end.z).toBeGreaterThan(5);
  expect(distance(end, trial.position('can'))).toBeLessThan(0.6);
});

test('it fades as the view closes on it, or on request', () => {
  const { world } = start([FLOOR, WALKER]);
  const from = (z: number, playerOpacity?: number): number => {
    const viewpoint = { position: vector(0, 1.5, z), yaw: 0, pitch: 0 };
    return opacityOf({ world, poses: new Poses(world), viewpoint, playerOpacity } as Frame, world.having('walker')[0]);
  };
  expect([from(-0.3), from(-1.2), from(-5, 0.25)]).toEqual([0, 1, 0.25]);
  expect(from(-0.45)).toBeCloseTo(0.6, 1);
});

test('a small load is held up clear of the body, on one palm, and a large one in front', () => {
  const trial = start([FLOOR, WALKER]);
  const animator = new WalkerAnimator(trial.world, trial.all('player')[0]);
  const motion = { ...animator.at(1), carrying: 1 };
  const carry = (side: number): { place: Vector; hand: Vector } => {
    const load = { centre: vector(0, 0.95, 0.34 + side / 2), size: vector(side, side, side) };
    const pose = postureOf(model.clips, motion, animator.moments, load);
    return { place: placeOf(load, pose, motion), hand: pose['hand.R'].position };
  };
  const { place, hand } = carry(0.3);
  expect(place.x + 0.15).toBeLessThan(SKELETON['arm.R'].at.x);
  expect(distance(hand, add(place, vector(0, -0.15, 0)))).toBeLessThan(0.1);
  expect(carry(1).place.x).toBe(0);
});
