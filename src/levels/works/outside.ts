import { PALETTE } from '../../components/core/materials';
import { Random } from '../../math/random';
import { at, box, every, made, shaped, type Piece } from '../kit/boxes';

// The country round the Works.

const LEAVES = ['#6fae4f', '#8cc152', '#4f9a5a', '#a9c94f'];
const ROOFS = ['#c4634a', '#55606e', '#a5503a'];

function countryside(): Piece[] {
  const random = new Random(7);
  const tree = (): Piece => {
    const height = random.between(7, 13);
    return at(
      'decor',
      [random.between(44, 100), height / 2 - 0.2, random.between(-10, 120)],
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

export const outside: Piece[] = [
  // Any way over the fence wins.
  box('goal', [11.6, 280], [-1, 2], [-160, 260], { name: 'fields', renderable: null }),
  ...countryside(),
];
