import { PALETTE } from '../../components/core/materials';
import { Random } from '../../math/random';
import { around, at, box, every, made, shaped, type Piece } from '../kit/boxes';
import { IRON, railing, rod } from '../kit/props';
import { floorLine, trail } from '../kit/signage';

// The deck where the chapter ends, and the view from it.

const DECK = 11;
const LEAVES = ['#6fae4f', '#8cc152', '#4f9a5a', '#a9c94f'];
const ROOFS = ['#c4634a', '#55606e', '#a5503a'];

const deck: Piece[] = [
  box('block', [11.5, 23], [DECK - 0.4, DECK], [49, 56], made('wood')),
  ...[49.4, 55.6].map((z) => rod([22.4, DECK - 0.4, z], [22.4, 0, z], 0.4, IRON)),
  ...railing([
    [11.6, DECK, 49.1],
    [22.9, DECK, 49.1],
    [22.9, DECK, 55.9],
    [11.6, DECK, 55.9],
  ]),
  ...trail([12.6, DECK, 52.5], [16.4, DECK, 52.5]),
  // A chequered line, where the goal begins.
  ...every(0.5, 49.25, 55.75).flatMap((z, i) =>
    [0, 1].map((row) =>
      floorLine(around(17.75 + row * 0.5, 0.5), around(z, 0.5), (i + row) % 2 ? PALETTE.charcoal : PALETTE.cream, DECK),
    ),
  ),
  box('goal', [18, 23], [DECK, DECK + 1.4], [49, 56], { name: 'outside', renderable: null }),
  // Jumping over the railing also wins.
  box('goal', [11.6, 280], [-1, 2], [-160, 260], { name: 'fields', renderable: null }),
  at('decor', [22, DECK + 1.6, 50], [2, 3.2, 2], shaped('flag')),
  at('emitter', [46, 9, 52.5], [12, 1, 30], {
    name: 'fireworks',
    emitter: { effect: 'fireworks', rate: 3.2, when: 'won' },
  }),
  at('sound', [20, DECK, 52], [1, 1, 1], { sound: { loop: 'birds' } }),
];

function countryside(): Piece[] {
  const random = new Random(7);
  const tree = (): Piece => {
    const height = random.between(7, 13);
    return at(
      'decor',
      [random.between(30, 95), height / 2 - 0.2, random.between(-10, 120)],
      [height * 0.7, height, height * 0.7],
      {
        ...shaped('tree', made('matte', LEAVES[random.below(LEAVES.length)])),
        yaw: random.between(0, 360),
      },
    );
  };
  const hill = (z: number): Piece =>
    at(
      'decor',
      [random.between(190, 240), -4, z],
      [120, random.between(45, 80), 150],
      shaped('ball', made('matte', '#86b56a')),
    );
  const house = (z: number): Piece[] => {
    const [x, height] = [random.between(104, 135), random.between(6, 13)];
    return [
      at('decor', [x, height / 2, z], [9, height, 8], made('matte', PALETTE.cream, 0)),
      at('decor', [x, height + 2.5, z], [14, 5, 14], shaped('cone', made('matte', ROOFS[random.below(ROOFS.length)]))),
    ];
  };
  return [
    box('block', [11.5, 280], [-1.2, -0.2], [-160, 260], made('matte', '#74a35a', 0)),
    ...every(1, 1, 40).map(tree),
    ...every(75, -130, 240).map(hill),
    ...every(14, 0, 110).flatMap(house),
  ];
}

export const outside: Piece[] = [...deck, ...countryside()];
