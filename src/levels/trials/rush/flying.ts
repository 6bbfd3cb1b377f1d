// What the machines that fly are raced through.
import { PALETTE } from '../../../components/core/materials';
import type { Level } from '../../../document/level';
import { cos, sin } from '../../../math/trig';
import { distance, fromTriple, type Triple } from '../../../math/vector';
import { at, box, every, made, shaped, type Extras, type Piece, type Span } from '../../kit/boxes';
import { stand } from '../../kit/frame';
import { rod, STRIPES } from '../../kit/props';
import { above } from '../parts';
import type { Trial } from '../trial';
import { deck, finishArch, trial, WHITE } from './place';
import { heading, offsetFrom, ORIGIN } from './points';
import { balloon, CORAL, TEAL, UNBAKED } from './scenery';

const SAIL: Extras = { ...STRIPES, hazard: { cause: 'Thinly sliced.' } };
const FRAME = made('marking', CORAL, 0.2);
const DARK = made('matte', PALETTE.charcoal, 0);
const GLASS: Extras = { pane: { opacity: 0.3 } };
const RING = 'ring ';
const HATCH_RING = 22;
const DUCT_WIDTH = 7;
/** Half the side of a window, in metres. */
export const WINDOW_REACH = 45;

/** The name of a ring, and the flag that it sets. They are numbered from 1, and count only in order. */
export function ringName(number: number): string {
  return `${RING}${number}`;
}

/** A ring on a dark hoop, without which it is lost against clouds and tinted by the glass behind it. */
function ring(number: number, centre: Triple, across: number, yaw = 0): Piece[] {
  const [radius, band] = [across / 2, across * 0.11];
  const segment = (angle: number): Piece =>
    at('decor', [radius * sin(angle), radius * cos(angle), band / 2], [across * 0.22, band, band / 4], {
      ...DARK,
      ...UNBAKED,
      roll: -angle,
    });
  return stand(centre, yaw, [
    at('gate', ORIGIN, [across, across, 1], {
      name: ringName(number),
      volume: { when: number > 1 ? ringName(number - 1) : [] },
      // A restart begins clear of any sails.
      checkpoint: { offset: [0, 0, 4], flags: [ringName(number)] },
    }),
    ...every(22.5, 0, 337.5).map(segment),
  ]);
}

/** A trial with rings. Its route has a further leg for a restart at each ring that a step names. */
export function flyingTrial(given: Trial): Level {
  const { route: steps } = given;
  const legs = steps.flatMap((step, i) =>
    'target' in step && step.target?.startsWith(RING) ? [{ from: step.target, steps: steps.slice(i + 1) }] : [],
  );
  return { ...trial(given), route: [{ steps }, ...legs] };
}

/** The last ring, under the arch. Flying through it wins. */
export function lastRing(number: number, centre: Triple, across: number): Piece[] {
  const foot = above(centre, -across * 0.55);
  return [
    ...ring(number, centre, across),
    ...deck(foot, across * 1.4, 14),
    ...finishArch(foot, across * 1.3, across * 1.1),
    at('goal', centre, [1, 1, 1], { renderable: null, volume: { everywhere: true, when: ringName(number) } }),
  ];
}

/** Four sails that turn at `speed` degrees a second, with a ring between two of them. */
export function windmill(number: number, hub: Triple, speed: number): Piece[] {
  const name = `windmill ${number}`;
  const aboard: Extras = { parent: { name } };
  return [
    at('block', hub, [3.4, 3.4, 7], {
      ...shaped('ball', made('marking', TEAL)),
      name,
      collider: { shape: 'pipe' },
      spin: [0, 0, speed],
    }),
    ...[-45, 45].map((roll) => at('decor', hub, [24, 2, 0.3], { ...SAIL, ...aboard, roll })),
    ...ring(number, above(hub, 6.8), 7).map((piece) => ({ ...piece, ...aboard })),
  ];
}

/** A glass duct between two points at one height, with a fan in its mouth that blows a gale down it. */
export function duct(from: Triple, to: Triple, speed: number): Piece[] {
  const [start, end] = [fromTriple(from), fromTriple(to)];
  const [long, half] = [distance(start, end), DUCT_WIDTH / 2];
  const sides = (prefab: 'pane' | 'block', z: Span, thickness: number, look: Extras): Piece[] =>
    [-1, 1].flatMap((side) => {
      const wall: Span = [side * half, side * (half + thickness)];
      return [
        box(prefab, wall, [-half, half], z, look),
        box(prefab, [-half - thickness, half + thickness], wall, z, look),
      ];
    });
  return stand(from, heading(from, to), [
    ...sides('pane', [0, long], 0.1, GLASS),
    ...sides('block', [-1, 1], 0.8, FRAME),
    ...[0.5, 1].flatMap((share) => sides('block', [long * share - 0.5, long * share], 0.4, WHITE)),
    at('decor', [0, 0, 0], [DUCT_WIDTH - 0.2, 0.9, 0.2], { ...SAIL, spin: [0, 0, speed] }),
    at('wind', [0, 0, long / 2], [DUCT_WIDTH - 0.4, DUCT_WIDTH - 0.4, long], { wind: { force: [0, 0, 1100] } }),
  ]);
}

/** A cable that shows from afar, as the usual ones do not. Its lit core rises out of it while `when` holds. */
function heavyCable(from: Triple, to: Triple, when: string): Piece[] {
  const core = { ...made('glow', PALETTE.live), door: { when, travel: above(ORIGIN, 0.6), duration: 0.15 } };
  return [rod(from, to, 1.3, DARK), rod(from, to, 1, core)];
}

/** A ring at `from`, wired to a great window that it faces. The hatch in that parts for `seconds` once the ring is flown. */
export function hatch(number: number, from: Triple, centre: Triple, [width, height]: Span, seconds: number): Piece[] {
  const [reach, x, y] = [WINDOW_REACH, width / 2, height / 2];
  const [open, yaw] = [`hatch ${number}`, heading(from, centre)];
  const bar = (across: Span, up: Span, look: Extras): Piece => box('block', across, up, [-1, 1], look);
  const half = (side: number): Piece[] => [
    box('pane', [side * x, side * reach], [-reach, reach], [-0.2, 0.2], GLASS),
    box('pane', [-x, x], [side * y, side * reach], [-0.2, 0.2], GLASS),
    bar([side * reach, side * (reach + 2.5)], [-reach, reach], FRAME),
    bar([-reach - 2.5, reach + 2.5], [side * reach, side * (reach + 2.5)], FRAME),
    bar([side * x, side * (x + 1.5)], [-reach, reach], WHITE),
    box('block', [-reach, reach], [side * y, side * (y + 1.5)], [-0.9, 0.9], WHITE),
    box('door', [0.2 * side, side * x], [-y, y], [-1.8, -1.1], {
      name: `${open} ${side}`,
      renderable: { shape: 'box', material: 'marking', color: PALETTE.wayOn },
      door: { when: open, travel: [side * x, 0, 0], duration: 1.2 },
    }),
    at('decor', [(side * x) / 2, 0, -2], [8, 4, 0.3], {
      ...shaped('chevron', DARK),
      roll: -90 * side,
      parent: { name: `${open} ${side}` },
    }),
    ...balloon([side * (reach + 1), reach + 17, 0], 17, CORAL),
  ];
  const cable = (side: number): Piece[] =>
    heavyCable(
      offsetFrom(from, yaw, [side * HATCH_RING * 0.36, -HATCH_RING * 0.36, 1.5]),
      offsetFrom(centre, yaw, [side * (x + 0.75), -y - 0.75, 0]),
      open,
    );
  return [
    ...ring(number, from, HATCH_RING, yaw),
    ...[-1, 1].flatMap(cable),
    ...stand(centre, yaw, [
      ...[-1, 1].flatMap(half),
      at('timer', [0, y + 10, -1.5], [17, 17, 2], {
        yaw: 180,
        cable: null,
        timer: { when: ringName(number), seconds, sets: open },
      }),
    ]),
  ];
}
