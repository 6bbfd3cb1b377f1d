// What the machines that stand are raced over.
import { PALETTE } from '../../../components/core/materials';
import { machineFlag } from '../../../components/docks';
import type { StockName } from '../../../document/level';
import { Random } from '../../../math/random';
import { cos, sin } from '../../../math/trig';
import { addScaled, fromTriple, normalize, subtract, toTriple, type Triple } from '../../../math/vector';
import { at, every, made, shaped, type Extras, type Piece } from '../../kit/boxes';
import { stand } from '../../kit/frame';
import { IRON, rod } from '../../kit/props';
import { board } from '../../kit/signage';
import { above, launcher, put, slope } from '../parts';
import { belt, deck, island, WHITE } from './place';
import { ahead, moved } from './points';
import { CORAL } from './scenery';

/** The side of a loose board, in metres, and the seconds for which it bears a foot. */
export const BOARD = 3;
const BOARD_SECONDS = 0.95;
export const WHEEL_RADIUS = 7;
/** Room for the cube to come round between a wheel and the deck before it. */
export const WHEEL_GAP = 1.3;
export const FERRY_LENGTH = 22;

/** A launcher that fills an island. Unless the player steers, its throw comes down `short` metres before `next`. */
export function springboard(foot: Triple, width: number, next: Triple, short: number, rise = 4.5): Piece[] {
  const back = normalize(subtract(fromTriple(foot), fromTriple(next)));
  const landing = toTriple(addScaled(fromTriple(next), back, short));
  return [...island(foot, width), { ...launcher(foot, landing, rise), size: [width, 0.1, width] }];
}

/** Turns each piece where it stands. A launcher still throws the same way. */
export function facing(yaw: number, pieces: readonly Piece[]): Piece[] {
  return pieces.map((piece) => ({ ...piece, yaw }));
}

/** Three crooked planks that cover a loose board. One of them has snapped, and droops. */
function planks(top: Triple, random: Random): Piece[] {
  const snapped = random.below(3);
  return [0, 1, 2].map((i) => {
    const side = i === snapped ? 2 * random.below(2) - 1 : 0;
    const place = moved(top, [side * 0.3, side === 0 ? -0.07 : -0.16, (i - 1) * 1.05]);
    return at('decor', place, [side === 0 ? BOARD - 0.15 : 2.2, 0.14, 0.82], {
      ...made('wood', side === 0 ? '#b98550' : '#8a6038', 0),
      yaw: random.between(-5, 5),
      roll: side * 7 + random.between(-1.5, 1.5),
    });
  });
}

/** A board that falls soon after it is trodden on. */
function looseBoard(top: Triple, random: Random): Piece[] {
  const [trodden, fallen] = ['trodden', 'fallen'].map((state) => `${state} ${top[0]} ${top[2]}`);
  return [
    at('door', above(top, -0.2), [BOARD - 0.08, 0.4, BOARD - 0.08], {
      name: fallen,
      renderable: null,
      door: { when: fallen, travel: [0, -60, 0], duration: 4 },
    }),
    ...planks(top, random).map((plank) => ({ ...plank, parent: { name: fallen } })),
    at('trigger', above(top, 0.05), [BOARD - 0.3, 0.1, BOARD - 0.3], {
      trigger: { sets: trodden },
      delay: { when: trodden, seconds: BOARD_SECONDS, sets: fallen },
    }),
  ];
}

/** The middle of the board that is `right` places from the centre line, in a row counted from `edge`. */
export function boardAt(edge: Triple, right: number, row: number): Triple {
  return moved(edge, [-right * BOARD, 0, (row + 0.5) * BOARD]);
}

/** A loose board for each `#` of a map that is drawn as seen from above, with its last row at `edge`. */
export function looseBoards(edge: Triple, map: readonly string[]): Piece[] {
  const random = new Random(1);
  return map.toReversed().flatMap((marks, row) =>
    Array.from(marks).flatMap((mark, i) => {
      const top = boardAt(edge, i - (marks.length - 1) / 2, row);
      return mark === '#' ? looseBoard(top, random) : [];
    }),
  );
}

/** A bell under a gable, with a rope that hangs down to `foot`. It faces -Z. */
export function belfry(text: string, foot: Triple): Piece[] {
  const brass = made('marking', PALETTE.wayOn);
  const roof = made('matte', CORAL, 0);
  return stand(foot, 180, [
    ...[-1, 1].flatMap((side) => [
      at('decor', [side * 5, 4.5, 0], [0.8, 9, 0.8], made('matte', '#6b4a30', 0)),
      slope('decor', [side * 7, 9.2, 0], [0, 11.6, 0], 3, roof, 0.6),
    ]),
    ...board(text, [0, 8.5, 0.4], 0, [11.6, 1.9], 'light'),
    at('decor', [0, 6.2, 0], [2.7, 2.9, 2.7], shaped('ball', brass)),
    at('decor', [0, 5.4, 0], [2.7, 1.6, 2.7], shaped('cylinder', brass)),
    at('decor', [0, 5.3, 0], [4, 2.4, 4], shaped('cone', brass)),
    at('decor', [0, 3.8, 0], [0.9, 0.9, 0.9], shaped('ball', IRON)),
    rod([0, 1, 0], [0, 3.8, 0], 0.12, IRON),
    rod([0, 1.1, 0], [0, 2.2, 0], 0.35, roof),
  ]);
}

/** A metal wheel whose top turns along +Z, as the arrows on its tread show. */
export function wheel(name: string, axle: Triple, width = 5): Piece[] {
  const across = 2 * WHEEL_RADIUS;
  const aboard: Extras = { parent: { name } };
  return [
    at('metal', axle, [across, width, across], {
      ...shaped('cylinder'),
      name,
      roll: 90,
      spin: [105, 0, 0],
      collider: { shape: 'cylinder' },
    }),
    ...every(60, 0, 120).map((pitch) =>
      at('decor', axle, [width + 0.2, 0.9, across - 1], { ...WHITE, ...aboard, pitch }),
    ),
    ...every(36, 0, 324).map((pitch) =>
      at('decor', moved(axle, [0, WHEEL_RADIUS * sin(pitch), -WHEEL_RADIUS * cos(pitch)]), [3.2, 1.9, 0.12], {
        ...shaped('chevron', made('marking', PALETTE.wayOn, 0)),
        ...aboard,
        yaw: 180,
        pitch,
      }),
    ),
    rod(moved(axle, [-width / 2 - 1.5, 0, 0]), moved(axle, [width / 2 + 1.5, 0, 0]), 1.6, IRON),
    ...[-1, 1].map((side) =>
      at('decor', moved(axle, [side * (width / 2 + 3), 0, 0]), [3.6, 3.6, 8], shaped('ball', made('matte', CORAL))),
    ),
  ];
}

/**
 * A belt that starts at `edge` once its target, which has this name, is shot. Until then it waits `aside` metres along
 * X. The launcher at its end throws to `next`. `sway` sets the target moving.
 */
export function ferry(name: string, edge: Triple, aside: number, next: Triple, across = 2.6, sway = 0): Piece[] {
  const waiting = (point: Triple): Triple => moved(point, [aside, 0, 0]);
  const [body, ...trim] = belt(waiting(edge), waiting(ahead(edge, FERRY_LENGTH)), 6, 6, 1);
  const pad = ahead(edge, FERRY_LENGTH - 1);
  const post = moved(waiting(edge), [-Math.sign(aside) * 4.8, 0, 1]);
  const riders: Piece[] = [
    ...trim,
    { ...launcher(pad, next, 4), position: above(waiting(pad), 0.05), size: [6, 0.1, 2] },
    rod(above(post, -0.4), above(post, 4 + sway), 0.25, made('paint', PALETTE.charcoal, 0)),
    rod(above(post, -0.35), moved(waiting(edge), [0, -0.35, 1]), 0.25, WHITE),
    at('target', moved(post, [0, 4, -0.3]), [across, across, 0.3], {
      name,
      yaw: 180,
      latch: { sets: name },
      ...(sway > 0 && { lift: { travel: [0, sway, 0], period: 4 } }),
    }),
  ];
  return [
    { ...body, name: `${name} ferry`, door: { when: name, travel: [-aside, 0, 0], duration: 0.7 } },
    ...riders.map((piece) => ({ ...piece, parent: { name: `${name} ferry` } })),
  ];
}

/** A dock right across a deck, 3 m from its far end, that also takes a machine from the air. */
export function pitStop(prefab: StockName, foot: Triple, deckLength: number, controls: string): Piece[] {
  return [
    ...deck(ahead(foot, 3 - deckLength / 2), 10, deckLength),
    put('dock', foot, { size: [10, 18, 3], dock: { prefab }, renderable: null }),
    put('dock', foot, { size: [4, 2, 3], dock: { prefab } }),
    ...[-5.2, 5.2].map((x) => rod(moved(foot, [x, -0.5, 0]), moved(foot, [x, 9, 0]), 0.4, WHITE)),
    ...board(prefab.replace('-cube', '').toUpperCase(), above(foot, 8.2), 180, [10, 1.8], 'wayOn'),
    put('prompt', ahead(foot, 4), {
      size: [12, 20, 12],
      prompt: { text: controls },
      volume: { when: machineFlag(prefab) },
    }),
  ];
}
