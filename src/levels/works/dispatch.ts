import { PALETTE } from '../../components/core/materials';
import { fromTriple, length, mix, subtract, type Triple } from '../../math/vector';
import { yawOf } from '../../math/heading';
import { around, at, box, every, made, shaped, type Piece, type Span } from '../kit/boxes';
import { GREEN, IRON, railing, rod, STEEL } from '../kit/props';
import { board } from '../kit/signage';
import { subtractHoles } from '../kit/walls';

// Part 6, a fenced deck. The plate sends the hoist over the fence, too soon for whoever pressed it to get aboard. The
// belt takes eight seconds to bring the parcel there.

const DECK = 11;
const FLOOR: { x: Span; z: Span } = { x: [11.5, 27], z: [46.5, 60] };
const BELT: { x: Span; z: Span } = { x: [16.2, 24.6], z: around(49.2, 2) };
/** A boost from the top of the hoist reaches 3.8 m. */
const FENCE = 4;
const HOIST: Triple = [18.5, DECK + 1.6, 56];
const TRAVEL: Triple = [14.5, 8.6, 0];
/** From the hoist's centre up to its rail, in metres. */
const HANGER = 3;
const TOWER = { x: HOIST[0] + TRAVEL[0], top: DECK + 6.4 };

function fence(start: Triple, end: Triple): Piece[] {
  const [from, to] = [fromTriple(start), fromTriple(end)];
  const path = subtract(to, from);
  const point = (share: number, up: number): Triple => {
    const { x, y, z } = mix(from, to, share);
    return [x, y + up, z];
  };
  const bars = 4 * Math.round(length(path) / 3);
  return [
    at('barrier', point(0.5, FENCE / 2), [0.2, FENCE, length(path)], { yaw: yawOf(path) }),
    ...[0.3, FENCE - 0.1].map((up) => rod(point(0, up), point(1, up), 0.16, GREEN)),
    ...every(1, 0, bars).map((bar) => {
      const width = bar % 4 ? 0.06 : 0.2;
      return at('decor', point(bar / bars, FENCE / 2), [width, FENCE, width], made('paint', PALETTE.machine, 0));
    }),
  ];
}

const deck: Piece[] = [
  ...subtractHoles({ along: FLOOR.x, y: FLOOR.z }, [{ along: BELT.x, y: BELT.z }]).map(({ along, y }) =>
    box('block', along, [DECK - 0.4, DECK], y, made('wood', undefined, 0)),
  ),
  ...FLOOR.z.flatMap((z) => [
    rod([FLOOR.x[1] - 0.3, DECK - 0.2, z], [FLOOR.x[1] - 0.3, -0.2, z], 0.5, IRON),
    ...fence([FLOOR.x[0], DECK, z], [FLOOR.x[1], DECK, z]),
  ]),
  ...fence([FLOOR.x[1], DECK, FLOOR.z[0]], [FLOOR.x[1], DECK, FLOOR.z[1]]),
  ...board('PARCELS ONLY\nPAST THIS FENCE', [FLOOR.x[1] - 0.1, DECK + 2.4, 52.3], -90, [3.4, 1.3], 'light'),
  at('sound', [20, DECK, 52], [1, 1, 1], { sound: { loop: 'birds' } }),
];

const loading: Piece[] = [
  box('conveyor', BELT.x, [DECK - 0.4, DECK], BELT.z, { name: 'parcel belt', conveyor: { velocity: [-0.8, 0, 0] } }),
  box('plate', [BELT.x[0] - 2, BELT.x[0]], [DECK, DECK + 0.1], BELT.z, { name: 'send', plate: { sets: 'sent' } }),
  at('crate', [15.2, DECK + 0.5, 51.6], [1, 1, 1], { name: 'parcel' }),
];

/** A point of the rail, which is 0 over the hoist at rest and 1 over the tower. */
function rail(share: number): Triple {
  return [HOIST[0] + TRAVEL[0] * share, HOIST[1] + HANGER + TRAVEL[1] * share, HOIST[2]];
}

function gantry([x, y, z]: Triple, foot: number): Piece[] {
  return [
    ...[-2.4, 2.4].map((side) => box('block', around(x, 0.3), [foot, y + 0.5], around(z + side, 0.3), GREEN)),
    box('decor', around(x, 0.4), [y + 0.1, y + 0.6], around(z, 5.4), GREEN),
  ];
}

const ropeway: Piece[] = [
  at('metal', HOIST, [1.8, 1.4, 1.8], {
    name: 'hoist',
    renderable: { round: 0.12 },
    door: { travel: TRAVEL, duration: 3.6, when: 'sent' },
  }),
  ...[
    rod(HOIST, rail(0), 0.14, IRON),
    at('decor', rail(0), [1.3, 0.6, 0.5], { ...made('paint', PALETTE.wayOn, 0.1), roll: 30.7 }),
  ].map((piece) => ({ ...piece, parent: { name: 'hoist' } })),
  rod(rail(-0.1), rail(1.14), 0.22, STEEL),
  ...gantry(rail(-0.1), DECK),
  ...gantry(rail(1.14), TOWER.top),
];

const tower: Piece[] = [
  box('block', around(TOWER.x, 6), [TOWER.top - 0.4, TOWER.top], around(HOIST[2], 6), made('wood')),
  ...[-2.6, 2.6].flatMap((dx) =>
    [-2.6, 2.6].map((dz) =>
      rod([TOWER.x + dx, TOWER.top - 0.2, HOIST[2] + dz], [TOWER.x + dx * 1.4, -0.2, HOIST[2] + dz * 1.4], 0.4, IRON),
    ),
  ),
  ...railing([
    [TOWER.x - 2.9, TOWER.top, HOIST[2] - 2.9],
    [TOWER.x + 2.9, TOWER.top, HOIST[2] - 2.9],
    [TOWER.x + 2.9, TOWER.top, HOIST[2] + 2.9],
    [TOWER.x - 2.9, TOWER.top, HOIST[2] + 2.9],
  ]),
  // A chequered edge, which shows from the deck below.
  ...every(0.5, -2.75, 2.75).flatMap((dz, i) =>
    [0, 1].map((row) =>
      at(
        'decor',
        [TOWER.x - 3, TOWER.top - 0.25 - row * 0.5, HOIST[2] + dz],
        [0.1, 0.5, 0.5],
        made('marking', (i + row) % 2 ? PALETTE.charcoal : PALETTE.cream, 0),
      ),
    ),
  ),
  at('decor', [TOWER.x - 2.4, TOWER.top + 1.6, HOIST[2] - 2.4], [2, 3.2, 2], shaped('flag')),
  at('trigger', [TOWER.x, TOWER.top + 0.4, HOIST[2]], [6, 0.8, 6], { trigger: { sets: 'dispatched' } }),
  // A goal that lay on the tower would spread the shadow map over all the fields.
  at('goal', HOIST, [1, 1, 1], { name: 'outside', renderable: null, volume: { everywhere: true, when: 'dispatched' } }),
  at('emitter', [58, 14, 52.5], [12, 1, 30], {
    name: 'fireworks',
    emitter: { effect: 'fireworks', rate: 3.2, when: 'won' },
  }),
];

const script: Piece[] = [
  box('checkpoint', [11.6, 12.6], [DECK, DECK + 3], [51, 54], {
    name: 'dispatch',
    checkpoint: {
      title: 'Dispatch',
      objective: 'Get over the fence',
      offset: [1.6, -0.95, 0.8],
      view: 82,
      flags: ['part 2', 'frame', 'part 3', 'part 4', 'part 5', 'part 6'],
    },
  }),
];

export const dispatch: Piece[] = [...deck, ...loading, ...ropeway, ...tower, ...script];
