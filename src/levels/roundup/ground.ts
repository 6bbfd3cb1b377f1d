import { Random } from '../../math/random';
import { at, every, made, type Piece } from '../kit/boxes';
import { CROPS, textured, stripes, type GroundRectangle } from '../kit/country';

// The ground has extra detail, because the drone flies low and it fills half of the screen.

const LANE = ['#c9b890', '#b3a47c', '#c9b890'];

/** Small decorations that give a sense of speed. They are not solid, and too low to hide a stray. */
function scatter({ x, z }: GroundRectangle, count: number, colors: readonly string[], seed: number): Piece[] {
  const random = new Random(seed);
  return every(1, 1, count).map((i) => {
    const size = random.between(0.14, 0.24);
    return at('decor', [random.between(...x), 0.02, random.between(...z)], [size, size, size], {
      ...made('matte', colors[i % colors.length], 0),
      yaw: random.between(0, 90),
      pitch: 35,
      roll: 45,
    });
  });
}

function half(side: number): Piece[] {
  const between = (from: number, to: number): GroundRectangle['x'] => [side * from, side * to];
  const isLeft = side > 0;
  return [
    ...textured('turf', [
      ...stripes({ x: between(1.8, 11), z: [0, 24] }, 'x', 2, CROPS.lawn),
      ...stripes({ x: between(11, 30), z: [0, 24] }, 'z', 2.8, isLeft ? CROPS.clover : CROPS.earth),
      ...stripes({ x: between(11, 30), z: [24, 54] }, 'z', 3.2, isLeft ? CROPS.stubble : CROPS.clover),
      ...stripes({ x: between(1.8, 30), z: [54, 78] }, 'z', isLeft ? 2 : 2.9, isLeft ? CROPS.lavender : CROPS.stubble),
    ]),
    ...textured('concrete', stripes({ x: between(1.8, 11), z: [24, 54] }, 'z', 3.1, [CROPS.earth[0]])),
    ...scatter({ x: between(2.2, 10.5), z: [0, 24] }, 22, ['#fffaf0', '#4f8f3f', '#9fd060'], 2 + side),
    ...scatter({ x: between(11, 21), z: [25, 53] }, 12, ['#fffaf0', '#6f9a4c', '#e0c878'], 6 + side),
    ...(isLeft ? scatter({ x: between(2.2, 29), z: [58, 77] }, 28, ['#9a90e8'], 11) : []),
  ];
}

export const ground: Piece[] = [
  ...stripes({ x: [-1.8, 1.8], z: [0, 78] }, 'z', 1.2, LANE, 26),
  ...half(-1),
  ...half(1),
];
