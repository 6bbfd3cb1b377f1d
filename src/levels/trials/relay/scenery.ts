// The harbour round every trial. It keeps well away, so that none of it is taken for a way on.
import { PALETTE } from '../../../components/core/materials';
import { Random } from '../../../math/random';
import type { Triple } from '../../../math/vector';
import { around, at, box, every, made, middle, shaped, type Piece } from '../../kit/boxes';
import { stand } from '../../kit/frame';
import { rod } from '../../kit/props';
import { widened, type Bounds } from '../trial';

export const SEA_LEVEL = -2.2;

export const PAINT = { coral: '#f07f4e', teal: '#1b9298', navy: '#27466e', white: '#f7f3ea', green: '#6cb866' };

const CARGO = [PAINT.coral, PAINT.teal, PAINT.white, PAINT.coral, PAINT.navy, PAINT.green];
const STONE = made('matte', '#d9ccb4', 0);

function flat(color: string): ReturnType<typeof made> {
  return made('paint', color, 0);
}

/** Containers side by side, with their doors toward +Z. */
function stacks(foot: Triple, columns: number, random: Random): Piece[] {
  return stand(
    foot,
    0,
    every(1, 0, columns - 1).flatMap((column) =>
      every(1, 0, random.below(3)).map((tier) =>
        at(
          'block',
          [(column - (columns - 1) / 2) * 6.3, 1.3 + tier * 2.65, random.between(-0.3, 0.3)],
          [6, 2.6, 2.5],
          made('wood', CARGO[random.below(CARGO.length)], 0),
        ),
      ),
    ),
  );
}

/** A gantry crane whose boom reaches toward +Z. */
function crane(foot: Triple, color: string, load: string): Piece[] {
  const steel = flat(color);
  return stand(foot, 0, [
    ...[-3.5, 3.5].flatMap((x) => [
      ...[-3, 3].map((z) => box('block', around(x, 0.9), [0, 15], around(z, 0.9), steel)),
      box('decor', around(x, 0.7), [7, 7.8], [-3, 3], steel),
      rod([x, 15, 3], [0, 22, 1], 0.6, steel),
    ]),
    box('block', [-4.2, 4.2], [14, 15.2], [-3.6, 3.6], steel),
    box('block', [-0.9, 0.9], [15.2, 16.4], [-9, 16], steel),
    box('block', [-2, 2], [16.4, 19], [-8, -3], made('paint', PAINT.white, 0.2)),
    ...[-7, 15].map((z) => rod([0, 22, 1], [0, 16.4, z], 0.22, flat(PAINT.white))),
    ...[-2, 2].map((x) => rod([0, 15.2, 11], [x, 10.6, 11], 0.12, flat(PALETTE.charcoal))),
    at('block', [0, 9.3, 11], [6, 2.6, 2.5], made('wood', load, 0)),
  ]);
}

/** A container terminal whose edge faces +Z. */
function terminal(position: Triple, yaw: number, random: Random): Piece[] {
  return stand(position, yaw, [
    box('block', [-30, 30], [-4, 0], [-26, 0], STONE),
    box('decor', [-30.1, 30.1], [-3, -1.4], [-26.1, 0.1], flat('#47656b')),
    ...stacks([0, 0, -13], 8, random),
    ...crane([-14, 0, -5], PAINT.coral, PAINT.teal),
    ...crane([13, 0, -5], PAINT.teal, PAINT.white),
  ]);
}

/** A freighter that lies along X. */
function freighter(position: Triple, yaw: number, random: Random): Piece[] {
  const hull = made('paint', PAINT.navy, 0.5);
  return stand(position, yaw, [
    box('block', [-20, 17], [-4, 2.5], [-4.5, 4.5], hull),
    at('block', [17, -0.4, 0], [6.6, 7, 6.6], { ...hull, yaw: 45 }),
    box('decor', [-20.1, 17], [-3, -1.2], [-4.6, 4.6], flat(PAINT.coral)),
    box('block', [-19, -12], [2.5, 9], [-3.6, 3.6], made('paint', PAINT.white, 0.3)),
    box('block', [-17, -11.5], [9, 11.2], [-4.6, 4.6], made('paint', PAINT.white, 0.3)),
    ...[5, 7].map((y) => box('decor', [-18, -13], around(y, 0.6), [-3.65, 3.65], flat(PAINT.navy))),
    box('decor', [-16, -11.45], [9.8, 10.6], [-4.65, 4.65], flat(PAINT.navy)),
    rod([-18, 9, 0], [-18.3, 13.5, 0], 2, flat(PAINT.coral)),
    ...stacks([2.5, 2.5, 2], 4, random),
  ]);
}

function lighthouse(position: Triple): Piece[] {
  const drum = (low: number, high: number, width: number, color: string): Piece =>
    at('block', [0, (low + high) / 2, 0], [width, high - low, width], {
      ...shaped('cylinder', flat(color)),
      collider: { shape: 'cylinder' },
    });
  return stand(position, 0, [
    ...[0, 1, 2, 3].map((i) =>
      at('decor', [(i - 1.5) * 4.5, -1.5, (i % 2) * 4 - 2], [10, 6 - (i % 3), 9], {
        ...shaped('boulder', made('matte', '#9b9a94')),
        yaw: i * 70,
      }),
    ),
    ...[0, 1, 2, 3, 4].map((i) => drum(i * 3.4, (i + 1) * 3.4, 5.6 - i * 0.45, i % 2 ? PAINT.teal : PAINT.white)),
    drum(17, 17.6, 5.6, PAINT.navy),
    rod([0, 17.6, 0], [0, 20, 0], 2.8, made('glow', '#fff4d6', 0)),
    at('decor', [0, 21, 0], [4.2, 2, 4.2], shaped('cone', flat(PAINT.coral))),
  ]);
}

function dinghy([x, , z]: Triple, yaw: number, color: string): Piece[] {
  return stand([x, SEA_LEVEL, z], yaw, [
    at('decor', [0, 0.2, 0], [2, 1.2, 5.5], made('paint', color, 0.5)),
    at('decor', [0, 4, -0.3], [0.2, 6, 4.2], shaped('cone', flat(PAINT.white))),
  ]);
}

function headlands([x, , z]: Triple, random: Random): Piece[] {
  return [-150, -120, -95, 70, 95, 125, 155, 185].flatMap((yaw, i) =>
    stand([x, SEA_LEVEL, z], yaw, [
      at(
        'decor',
        [0, -14, random.between(190, 230)],
        [random.between(130, 170), random.between(75, 105), 110],
        shaped('ball', made('matte', i % 2 ? '#5c9c62' : '#4b8c6e')),
      ),
    ]),
  );
}

export function harbour(bounds: Bounds, seed: number): Piece[] {
  const random = new Random(seed);
  const [x, z] = [widened(bounds.x, 26), widened(bounds.z, 26)];
  const [midX, midZ] = [middle(x), middle(z)];
  const side = random.below(2) ? 1 : -1;
  const [near, far] = side > 0 ? [x[1], x[0]] : x;
  return [
    at('water', [midX, SEA_LEVEL, midZ], [900, 0.02, 900], {
      ...made('matte', '#1793c4'),
      mirror: { weight: 0.35, ripple: 0.6 },
    }),
    ...terminal([near + side * 6, 0, z[1] - 4], -side * 115, random),
    ...freighter([far - side * 4, 0, midZ + 8], side * 100, random),
    ...lighthouse([midX - side * 26, 0, z[1] + 26]),
    box('block', [midX - 26, midX + 26], [-4, 0], [z[0] - 14, z[0]], STONE),
    ...stacks([midX, 0, z[0] - 6], 6, random),
    ...dinghy([midX + side * 8, 0, z[1] + 40], 70, PAINT.coral),
    ...dinghy([far - side * 30, 0, z[1] + 22], -50, PAINT.teal),
    ...headlands([midX, 0, midZ], random),
  ];
}
