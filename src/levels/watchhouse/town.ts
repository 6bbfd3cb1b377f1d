import { Random } from '../../math/random';
import { cos, sin } from '../../math/trig';
import { at, box, every, made, shaped, type Piece } from '../kit/boxes';
import { stand } from '../kit/frame';

// The view from the roof and the windows: a ring of houses, and the city's towers behind it.

const WALLS = ['#4a5578', '#5a5480', '#3f5a74', '#66587a'];
const LIGHTS = ['#ffcf7a', '#ffe2a8', '#ffb86b', '#8fe0d8'];

/** A building that faces the Watch House. Its windows are lit in runs, each of which is one box. */
function building(random: Random, bearing: number, away: number, height: number): Piece[] {
  const width = random.between(10, 15) * (away / 160 + 0.6);
  const pitch = 2.4 + away / 55;
  const lit = every(pitch, Math.max(4, height - pitch * 4.6), height - 2).map((y) => {
    const run = width * random.between(0.15, 0.6);
    const x = random.between(-0.5, 0.5) * (width * 0.84 - run);
    return at(
      'decor',
      [x, y, width / 2],
      [run, pitch * 0.34, 0.3],
      made('glow', LIGHTS[random.below(LIGHTS.length)], 0),
    );
  });
  const cap = random.below(2)
    ? at('decor', [0, height + 2.5, 0], [width * 1.3, 5, width * 1.3], shaped('cone', made('matte', '#39405e')))
    : at('decor', [0, height + 1.5, 0], [width * 0.5, 3, width * 0.5], made('matte', '#39405e', 0));
  return stand([away * sin(bearing), -0.5, 27 + away * cos(bearing)], bearing + 180, [
    at('decor', [0, height / 2, 0], [width, height, width], made('matte', WALLS[random.below(WALLS.length)], 0)),
    cap,
    ...lit,
  ]);
}

function skyline(): Piece[] {
  const random = new Random(4);
  return [
    ...every(22, 20, 330).flatMap((bearing) =>
      building(random, bearing, random.between(66, 90), random.between(13, 24)),
    ),
    ...every(11, 120, 240).flatMap((bearing) =>
      building(random, bearing, random.between(140, 190), random.between(34, 70)),
    ),
  ];
}

export const town: Piece[] = [
  box('decor', [-300, 300], [-1.6, -0.6], [-270, 330], made('matte', '#232c44', 0)),
  ...skyline(),
];
