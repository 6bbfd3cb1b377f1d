import { around, box, made, type Piece, type Span } from '../kit/boxes';
import { crane } from '../kit/farm-machines';

const HEIGHT = 2.4;
const THICKNESS = 0.9;
const GREENS = ['#84c066', '#6cb468'];

// Hedges that run along X, each with its z, and along Z, each with its x. The field's own hedge closes two sides.
const ACROSS: readonly (readonly [Span, number])[] = [
  [[-30, -13], 58.4],
  [[-9, -4], 58.4],
  [[-25, -9], 63],
  [[-30, -22], 68],
  [[-13, -4], 68],
  [[-25, -9], 73],
];
const ALONG: readonly (readonly [number, Span])[] = [
  [-4.5, [58.85, 67.55]],
  [-4.5, [72, 78]],
  [-20, [58.85, 62.55]],
  [-12.5, [68.45, 72.55]],
  [-20, [73.45, 78]],
];

function wall(x: Span, z: Span, tone: number): Piece {
  return box('block', x, [-0.3, HEIGHT], z, made('turf', GREENS[tone], 0.09));
}

export const maze: Piece[] = [
  ...ACROSS.map(([x, z]) => wall(x, around(z, THICKNESS), 0)),
  ...ALONG.map(([x, z]) => wall(around(x, THICKNESS), z, 1)),
  ...crane([-17.5, 0, 68], 'crane'),
];
