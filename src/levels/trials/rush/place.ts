// The speedway: decks that float above the clouds. Courses run roughly along +Z.
import { PALETTE } from '../../../components/core/materials';
import { distance, fromTriple, normalize, scale, subtract, toTriple, type Triple } from '../../../math/vector';
import { at, every, made, shaped, type Piece } from '../../kit/boxes';
import { stand } from '../../kit/frame';
import { rod } from '../../kit/props';
import { board } from '../../kit/signage';
import { above, slope } from '../parts';
import { trialsIn } from '../trial';
import { ahead, between, heading, moved, nearer, offsetFrom, ORIGIN } from './points';
import { balloon, CLOUD_TOPS, CORAL, FESTIVE, surroundings, UNBAKED } from './scenery';

export const trial = trialsIn({
  scene: {
    sky: { zenith: '#1a6ee6', horizon: '#d5eeff', ground: '#a9c8f5', clouds: 0.45 },
    sun: { yaw: 125, pitch: 24, color: '#ffe2b8', intensity: 1.25 },
    ambient: { above: '#cfdcf8', below: '#f6e2dc', intensity: 1.1 },
    camera: { far: 1200 },
    scenery: { coarse: true },
    soundtrack: { music: 'speedway' },
  },
  fall: { height: CLOUD_TOPS + 1, cause: 'Clouds are not as firm as they look.' },
  surroundings,
});

export const WHITE = made('matte', '#e4ddd0', 0);
const BLACK = made('matte', PALETTE.charcoal, 0);
const ARROW = shaped('chevron', made('marking', PALETTE.cream, 0));
const BACKWARD = '#a8481f';
/** In m/s. */
const FAST = 10;
const GAS_BAG = shaped('ball', made('matte', CORAL));

function gasBag(top: Triple, width: number, length: number): Piece {
  const height = Math.min(4, width * 0.7);
  return at('decor', above(top, -0.55 - height / 2), [width, height, length], GAS_BAG);
}

/** A deck with chequered kerbs, whose top has its middle at `top`. */
export function deck(top: Triple, width: number, length: number): Piece[] {
  const squares = 2 * Math.round(length / 4) + 1;
  const kerb = (x: number): Piece[] => [
    at('decor', [x, -0.28, 0], [0.5, 0.6, length + 0.04], WHITE),
    ...every(2, 1, squares - 1).map((i) =>
      at('decor', [x, -0.28, length * ((i + 0.5) / squares - 0.5)], [0.54, 0.64, length / squares], BLACK),
    ),
  ];
  return stand(top, 0, [
    at('block', [0, -0.4, 0], [width, 0.8, length], made('plaster', '#23928c', 0)),
    ...[-1, 1].flatMap((side) => kerb(side * (width / 2 - 0.22))),
    gasBag([0, 0, 0], width, length),
  ]);
}

/** A square deck that is just big enough for a launcher. */
export function island(top: Triple, width: number): Piece[] {
  return [
    at('block', above(top, -0.3), [width + 0.4, 0.6, width + 0.4], made('paint', PALETTE.cream, 0.12)),
    gasBag(top, width * 1.1, width * 1.1),
  ];
}

/**
 * A belt whose top runs between two points. It is green, and lighter if it is fast. With a negative `speed` it runs
 * back, and is orange with large arrows.
 */
export function belt(from: Triple, to: Triple, width: number, speed: number, lanes = Math.round(width / 3.2)): Piece[] {
  const [start, end] = [fromTriple(from), fromTriple(to)];
  const velocity = toTriple(scale(normalize(subtract(end, start)), speed));
  // The rim is a little longer than the belt, or their ends would z-fight.
  const [first, last] = [nearer(from, to, -0.03), nearer(to, from, -0.03)].map((point) => above(point, -0.06));
  const rim = slope('decor', first, last, width + 0.6, WHITE, 0.5);
  const color = speed < 0 ? BACKWARD : speed < FAST ? '#17654f' : '#2f9a4a';
  // Each lane has its own row of chevrons.
  const lane = (i: number): Piece[] => {
    const across: Triple = [width * ((i + 0.5) / lanes - 0.5), 0, 0];
    const [near, far] = [from, to].map((point) => offsetFrom(point, heading(from, to), across));
    const body = slope('conveyor', near, far, width / lanes, { conveyor: { velocity }, renderable: { color } }, 0.5);
    if (speed > 0) return [body];
    const size: Triple = [(0.85 * width) / lanes, 0.7 * distance(start, end), 0.06];
    return [body, at('decor', between(near, far, 0.5), size, { ...ARROW, yaw: body.yaw, pitch: 90 })];
  };
  return [
    ...every(1, 0, lanes - 1).flatMap(lane),
    rim,
    { ...gasBag(rim.position, width * 0.9, distance(start, end) * 0.8), yaw: rim.yaw, pitch: rim.pitch },
  ];
}

/** A sign for beside a belt that runs back. It faces -Z. */
export function oncoming(foot: Triple): Piece[] {
  return stand(foot, 180, [
    rod([0, -0.5, -0.1], [0, 5, -0.1], 0.2, WHITE),
    at('decor', [0, 3.4, 0.05], [2.6, 2.6, 0.1], made('marking', BACKWARD, 0)),
    ...[2.9, 3.9].map((y) => at('decor', [0, y, 0.12], [2, 1.1, 0.06], { ...ARROW, roll: 180 })),
    ...board('ONCOMING', [0, 5.4, 0], 0, [6, 1.4]),
  ]);
}

/** Two rows of squares that face along Z, with their middle at the origin. With a `pitch` of 90 they lie flat. */
function chequers(width: number, count: number, depth: number): Piece[] {
  const side = width / count;
  const square = (i: number): Piece =>
    at('decor', [side * (i + 0.5) - width / 2, side * ((i % 2) - 0.5), 0], [side, side, depth * 1.5], BLACK);
  return [at('decor', [0, 0, 0], [width, side * 2, depth], WHITE), ...every(1, 0, count - 1).map(square)];
}

/** A chequered line across a deck. */
export function line(centre: Triple, width: number): Piece[] {
  const flat = chequers(width, 10, 0.05).map(({ position: [x, y], ...piece }): Piece => {
    return { ...piece, position: [x, 0, y], pitch: 90 };
  });
  return stand(centre, 0, flat);
}

/** Pennants on a line between two poles, across the way. */
export function bunting(foot: Triple, width: number, height = 6.5): Piece[] {
  const hung = (share: number): Triple => [width * (share - 0.5), height - width * 0.3 * share * (1 - share), 0];
  const pennant = (i: number): Piece =>
    at('decor', above(hung(i / 8), -width * 0.045), [width * 0.085, width * 0.09, 0.04], {
      ...shaped('cone', made('marking', FESTIVE[i % FESTIVE.length])),
      roll: 180,
    });
  return stand(foot, 0, [
    ...[0, 1].map((end) => rod(above(hung(end), -height - 0.5), above(hung(end), 0.3), 0.2, WHITE)),
    ...every(0.25, 0, 0.75).map((share) => rod(hung(share), hung(share + 0.25), 0.06, WHITE)),
    ...every(1, 1, 7).map(pennant),
  ]);
}

/** A pole with a pennant. */
export function flag(foot: Triple, color: string, height = 4): Piece[] {
  return [
    rod(above(foot, -0.5), above(foot, height), 0.14, WHITE),
    at('decor', moved(foot, [-height * 0.2, height * 0.87, 0]), [height * 0.24, height * 0.4, 0.04], {
      ...shaped('cone', made('marking', color)),
      roll: 90,
    }),
  ];
}

/** The finish's arch, with a chequered banner, which faces a player who comes from `from`. */
export function arch(foot: Triple, width: number, height: number, from = ahead(foot, -1)): Piece[] {
  const [post, band] = [width * 0.06, width / 5];
  const leg = (x: number): Piece[] => [
    at('decor', [x, (height + band) / 2, 0], [post, height + band + 1, post], made('marking', PALETTE.wayOn, 0.15)),
    at('decor', [x, height + band * 1.6, 0], [band, band * 1.15, band], shaped('ball', made('marking', CORAL))),
  ];
  return stand(foot, heading(foot, from), [
    ...[-1, 1].flatMap((side) => leg((side * (width + post)) / 2)),
    ...stand([0, height + band / 2, 0], 0, chequers(width, 10, post / 2)).map((piece) => ({ ...piece, ...UNBAKED })),
    ...board('FINISH', [0, height + band * 1.35, 0], 0, [width * 0.7, band * 0.7], 'wayOn'),
  ]);
}

/** The arch, under a balloon that shows from the start. */
export function finishArch(foot: Triple, width: number, height: number): Piece[] {
  return [...arch(foot, width, height), ...balloon(above(foot, height + width * 1.25), width, PALETTE.wayOn)];
}

/** The deck that a run starts on, which ends 6 m from `top` on the way to `next`. */
export function start(top: Triple, next = ahead(top, 1)): Piece[] {
  return stand(top, heading(top, next), [
    ...deck(ORIGIN, 10, 12),
    ...line([0, 0, 5], 9),
    ...[-5, 5].flatMap((x) => flag([x, 0, 5.5], CORAL)),
  ]);
}

/** The last deck, which begins at `edge`. The goal is all the air over it, from the line on. */
export function finish(edge: Triple, width = 14, length = 22): Piece[] {
  const post = ahead(edge, 6);
  return [
    ...deck(ahead(edge, length / 2), width, length),
    ...line(post, width - 1),
    ...finishArch(post, width, 9),
    at('goal', moved(edge, [0, 10, 3 + length / 2]), [width, 20, length - 6], { name: 'goal', renderable: null }),
  ];
}
