import { PALETTE } from '../../components/core/materials';
import { Random } from '../../math/random';
import { cos, sin } from '../../math/trig';
import { outside } from '../../generators/terrain';
import { around, at, box, every, made, shaped, type Piece } from '../kit/boxes';
import { OAK } from '../kit/farm';
import { windPump } from '../kit/farm-machines';
import { stand } from '../kit/frame';
import { bench } from '../kit/furniture';
import { barrow, BLOSSOM, COPPER, derelictEngine, fingerpost, groundDecor, lantern, LEAVES } from '../kit/garden';
import { beehive, rock, roses, RUST, shrub, seeThrough, tallTree, vegetableBed } from '../kit/garden';
import { drum, logPile, pipework } from '../kit/props';
import { BLUFF, GROUND, GROUND_SIZE, KNOLL, LAND, LAWN, on, PLOT, POND, spots, YARD } from './plan';
import { MOWER, PUMP } from './talk';

// The open ground between the errands, with the mower and the pump that the player can talk to.

/** The point of the pond's edge on a bearing, or `beyond` metres up the bank from it. */
function shore(bearing: number, beyond = 0): [number, number] {
  const along = (away: number): [number, number] => [POND[0] + away * sin(bearing), POND[2] + away * cos(bearing)];
  return along((every(0.2, 3, 12).find((away) => LAND.heightAt(...along(away)) > POND[1]) ?? 12) + beyond);
}

const pond: Piece[] = [
  at('water', [POND[0] + 0.5, POND[1], POND[2]], [22, 0.02, 22], { name: 'pond' }),
  ...[52, 60, 66, 118, 128, 228, 236, 246, 300, 310].map((bearing, i) =>
    groundDecor('reeds', on(...shore(bearing, -0.3 * (i % 3))), [1.1, 1.5 + (i % 2) * 0.4], LEAVES[i % 2]),
  ),
  ...[30, 90, 96, 150, 205, 211, 270, 330].flatMap((bearing, i) =>
    rock(on(...shore(bearing, 0.2)), 0.7 + (i % 3) * 0.45),
  ),
  ...spots(-4, 1, -3.2, 0.2, -4.6, 2.2, 4.5, 4, 5.3, 5, 3.4, -0.6, -2, 7).flatMap(([x, z], i) => [
    at('decor', [x, POND[1] + 0.02, z], [0.7, 0.02, 0.7], shaped('cylinder', made('matte', LEAVES[i % 2], 0))),
    ...(i % 2 ? [] : [groundDecor('bush', [x, POND[1] + 0.02, z], [0.26, 0.2], BLOSSOM)]),
  ]),
  ...stand([0, 0, shore(180)[1]], 0, [
    box('block', [-0.9, 0.9], [0.05, 0.2], [-1.8, 2.4], made('wood', '#c8a070', 0.03)),
    ...[-0.9, 0.9].flatMap((x) =>
      [0.4, 2.3].map((z) => box('decor', around(x, 0.18), [-0.9, 0.5], around(z, 0.18), OAK)),
    ),
  ]),
];

const neighbours: Piece[] = [
  at('npc', [LAWN[0] + 1, LAWN[1] + 0.45, LAWN[2] + 0.5], [1.1, 0.9, 1.2], {
    name: 'mower',
    yaw: 60,
    renderable: { shape: 'mower' },
    dialogue: { speaker: 'Major Mower', voice: 1.5, pace: 54, radius: 3.6, sets: 'met-mower', lines: MOWER },
  }),
  at('npc', on(-5, 12.4, 0.8), [0.7, 1.7, 0.8], {
    name: 'pump',
    yaw: -30,
    renderable: { shape: 'pump' },
    dialogue: { speaker: 'Pump', voice: 1.15, pace: 34, radius: 3.2, sets: 'met-pump', lines: PUMP },
  }),
  ...pipework([on(-4.8, 12.1, 0.2), on(-3.9, 10, 0.3), [-3.7, POND[1] - 0.1, 9.4]], 0.16, PALETTE.machine),
];

const OAKS: readonly (readonly [x: number, z: number, height: number, color: string])[] = [
  [-18.5, 23.5, 9, LEAVES[1]],
  [17.5, 11.5, 6, BLOSSOM],
  [20, -21, 9, LEAVES[0]],
  [-26, -22, 9, LEAVES[2]],
  [-28, -11, 7.5, LEAVES[3]],
  [-22, 11.5, 6, BLOSSOM],
  [-11.5, -24.5, 6, BLOSSOM],
  [10, 27, 7.5, COPPER],
  [-7, 29, 7.5, LEAVES[2]],
  [29, -10, 7.5, LEAVES[1]],
  [28, 13, 7.5, LEAVES[0]],
  [-30, 29, 7.5, LEAVES[0]],
];

const trees: Piece[] = [
  ...OAKS.flatMap(([x, z, height, color]) => tallTree('oak', on(x, z), height, color)),
  ...spots(-30.5, 0, -30.5, 5, 31, 21, 30, 29, 2, 30, 13, -28.5, -13, -28.5).flatMap(([x, z], i) =>
    tallTree('poplar', on(x, z), 10, LEAVES[i % 3]),
  ),
];

/** Bushes, placed away from everything that the player uses. */
function undergrowth(): Piece[] {
  const random = new Random(5);
  return every(1, 1, 110).flatMap((i) => {
    const [x, z] = [random.between(...YARD.x), random.between(...YARD.z)];
    const isFree =
      LAND.fromBare(x, z) > 1.8 &&
      LAND.heightAt(x, z) > 0.2 &&
      LAND.normalAt(x, z).y > 0.88 &&
      LAND.plan.pads.every((pad) => outside(pad, x, z) > 1.5);
    if (!isFree) return [];
    return i % 5 ? shrub(on(x, z), [1.1, 1.6, 2.2][i % 3], LEAVES[i % 4]) : roses(on(x, z));
  });
}

/** Stops every part of a wind pump but its sails. Each moving part costs a draw call in every view and reflection. */
function withoutMotion(piece: Piece): Piece {
  return { ...piece, parent: null, lift: null, spin: piece.renderable?.shape === 'fan' ? [0, 0, 40] : null };
}

const oldMachines: Piece[] = [
  ...derelictEngine(on(11, -12.5, -0.2), -35),
  ...seeThrough(windPump(KNOLL, 'wind-pump').map(withoutMotion)),
  ...logPile(on(-27, 5.5, -0.1), 80),
  ...barrow(on(5.6, -15), 130),
  ...bench([BLUFF[0] + 1, BLUFF[1], BLUFF[2] - 1], 140, '#4fb0a0'),
  ...spots(-24, -14, 7.5, 22, 25, 9.5).map(([x, z], i) =>
    at('block', on(x, z, 0.45), [2.2, 2.2, 0.3], { ...shaped('gear', RUST), yaw: 30 + i * 50, pitch: -12 }),
  ),
  ...spots(6.5, -30.5, 7.6, -30.8, -7, -30.6).map(([x, z], i) => drum(on(x, z, -0.05), i % 2 ? '#5f9a8c' : '#a85a36')),
  ...spots(-10.5, 17, -12.5, 14.6, 15, 21, 17, -17, -22, 14).flatMap(([x, z], i) =>
    rock(on(x, z), 1.2 + (i % 3) * 0.5),
  ),
];

/** Stones in the face of the bluff, which show that it is too steep to walk up. */
const crags = every(17, 40, 220).map((bearing, i) => {
  const away = 5.3 + (i % 3) * 0.45;
  const foot = on(BLUFF[0] + away * sin(bearing), BLUFF[2] + away * cos(bearing));
  return groundDecor('boulder', foot, [1.9 - (i % 2) * 0.6, 1.3], i % 2 ? '#989488' : '#847e78', 0.6);
});

const lookout: Piece[] = [
  at('trigger', [BLUFF[0] + 1, BLUFF[1] + 1, BLUFF[2] - 1], [4, 2, 4], {
    trigger: { sets: 'saw-view' },
    prompt: { text: 'A plaque: “For Dowel, who took the steep way down.”' },
  }),
  at('emitter', [POND[0], 1.4, POND[2]], [18, 2, 18], { emitter: { effect: 'motes', rate: 5 } }),
];

const allotment: Piece[] = [
  ...[-1.6, 0, 1.6].flatMap((dz, row) =>
    vegetableBed([PLOT[0], PLOT[1], PLOT[2] + dz], ['#7fb890', '#8a6aa8', '#e8903c'][row]),
  ),
  ...spots(25.5, -16, 27.6, -17.4).flatMap(([x, z]) => beehive(on(x, z))),
];

const signposts: Piece[] = [
  ...fingerpost(on(4.2, -7.4), 195, { GLASSHOUSE: -1, 'FEED BINS': -1 }),
  ...fingerpost(on(-8.6, -4.4), 170, { WORKSHOP: 1 }),
  ...fingerpost(on(-13, 8), 180, { 'FEED BINS': -1, 'THE VIEW': 1 }),
  ...fingerpost(on(14.8, 8.6), 150, { 'FEED BINS': 1 }),
  ...spots(-14.5, -6, 13.6, -3, -5, 17.6, 8.6, 16.6).flatMap(([x, z]) => lantern(on(x, z))),
];

export const grounds: Piece[] = [
  at('terrain', [0, 0, 0], GROUND_SIZE, { name: 'ground', terrain: GROUND }),
  ...pond,
  ...neighbours,
  ...trees,
  ...undergrowth(),
  ...oldMachines,
  ...crags,
  ...lookout,
  ...allotment,
  ...signposts,
  ...spots(0, -18, -18, 18, 20, 12).map(([x, z]) => at('sound', on(x, z, 4), [1, 1, 1], { sound: { loop: 'birds' } })),
];
