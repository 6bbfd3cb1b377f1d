import { PALETTE } from '../../../components/core/materials';
import { Random } from '../../../math/random';
import { cos, sin } from '../../../math/trig';
import type { Triple } from '../../../math/vector';
import { at, every, extent, made, middle, shaped, type Extras, type Piece } from '../../kit/boxes';
import type { Bounds } from '../trial';

export const CORAL = '#ff7f50';
export const TEAL = '#1fa89c';
export const FESTIVE = [CORAL, TEAL, '#ff8fb5', '#7ccf5a'];

/** The height of the tops of the clouds. */
export const CLOUD_TOPS = -9;

const CLOUD = shaped('ball', made('marking', '#c6cfe4'));
const ROCK = shaped('cone', made('matte', '#566fae'));
const SNOW = shaped('cone', made('matte', '#b9c6e2'));

/**
 * A thing with a velocity is not baked, so it is drawn however small it looks, and shades nothing. Each size and colour
 * of those is a draw call, so there are few.
 */
export const UNBAKED: Extras = { velocity: [0, 0, 0] };

/** A striped hot-air balloon, `across` metres wide. */
export function balloon([x, y, z]: Triple, across: number, color: string, motion: Extras = {}): Piece[] {
  const part = (drop: number, [width, height, depth]: Triple, look: Extras): Piece =>
    at('decor', [x, y - drop * across, z], [width * across, height * across, depth * across], { ...look, ...motion });
  const cream = made('marking', PALETTE.cream);
  return [
    part(0, [1, 1.1, 1], shaped('ball', made('marking', color))),
    part(0, [0.5, 1.12, 1.1], shaped('ball', cream)),
    part(0.55, [0.72, 0.4, 0.72], { ...shaped('cone', cream), roll: 180 }),
    part(0.82, [0.17, 0.14, 0.17], made('matte', '#8c603e', 0)),
  ];
}

function cloud([x, y, z]: Triple, width: number, random: Random): Piece[] {
  const bearing = random.between(0, 360);
  return [-1, 0, 1].map((side) => {
    const across = width * (side === 0 ? 1 : random.between(0.55, 0.8));
    const height = across * 0.42;
    const sunk = height / 2 + Math.abs(side) * width * 0.07;
    const away = side * width * 0.45;
    return at('decor', [x + away * sin(bearing), y - sunk, z + away * cos(bearing)], [across, height, across], CLOUD);
  });
}

/** The cone shape is cut off at this share of its width, so a peak needs a second one for its tip. Baked, that leaves a dark band. */
const TIP = 0.16;

function peak([x, foot, z]: Triple, height: number, look: Extras): Piece[] {
  return [1, TIP].map((share) => {
    const [middleHeight, across] = [share === 1 ? 0.5 : 1 + TIP / 2, height * share * 2];
    return at('decor', [x, foot + height * middleHeight, z], [across, height * share, across], { ...look, ...UNBAKED });
  });
}

/** Clouds below, balloons alongside and peaks all round. Their scale follows the course's length. */
export function surroundings({ x, y, z }: Bounds, seed: number): Piece[] {
  const random = new Random(seed);
  const [midX, midZ] = [middle(x), middle(z)];
  const unit = Math.max(150, extent(z)) / 200;
  const ring = (bearing: number, away: number, height: number): Triple => [
    midX + away * sin(bearing),
    height,
    midZ + (away + extent(z) * 0.4) * cos(bearing),
  ];
  const below = every(1, -1, 9).flatMap((row) => {
    const side = (row % 2 === 0 ? 1 : -1) * random.between(12, 50) * unit;
    const top = CLOUD_TOPS - random.between(0, 6);
    return cloud([midX + side, top, midZ + (row - 4) * 26 * unit], random.between(30, 44) * unit, random);
  });
  const banks = every(30, 0, 330).flatMap((bearing) =>
    cloud(ring(bearing, random.between(120, 170) * unit, CLOUD_TOPS), random.between(70, 100) * unit, random),
  );
  const peaks = every(36, 14, 340).flatMap((bearing) => [
    ...peak(ring(bearing, random.between(310, 350) * unit, -random.between(45, 80) * unit), 110 * unit, SNOW),
    ...peak(ring(bearing + random.between(6, 16), 270 * unit, -random.between(45, 70) * unit), 80 * unit, ROCK),
  ]);
  const balloons = every(1, 0, 7).flatMap((i) => {
    const side = (i % 2 === 0 ? 1 : -1) * (extent(x) / 2 + random.between(16, 44) * unit);
    const place: Triple = [midX + side, middle(y) + random.between(6, 26) * unit, midZ + (i - 3) * 32 * unit];
    const bobbing: Extras = { lift: { travel: [0, 3 * unit, 0], period: random.between(14, 24) } };
    return balloon(place, 11 * unit, FESTIVE[(i + (i >> 2)) % FESTIVE.length], bobbing);
  });
  // The drone goes no lower than the lowest solid, which would otherwise be an unseen floor above the clouds.
  const bottom = at('barrier', [midX, CLOUD_TOPS - 20, midZ], [1, 1, 1]);
  return [...below, ...banks, ...peaks, ...balloons, bottom];
}
