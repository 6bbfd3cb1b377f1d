import { PALETTE } from '../../components/core/materials';
import { around, at, box, every, made, shaped, type Piece, type Span } from '../kit/boxes';
import { TEAL, WHITEWASH } from '../kit/country';
import { beam, OAK } from '../kit/farm';
import { stand } from '../kit/frame';
import { BLOSSOM, flowerpot, LEAVES, RUST, shrub } from '../kit/garden';
import { drum, IRON, rod } from '../kit/props';
import { board, stencil } from '../kit/signage';
import { wall, type Patch } from '../kit/walls';
import { fuse } from './fuses';
import { BRICK, FUSES, REACHED, WORKSHOP } from './plan';

// A low brick shed with a boarded loft on half of its roof. It is built facing +Z.

const [EAVES, TOP] = [3.2, 6.2];
const WIDE: Span = [-4.5, 4.5];
const DECK = made('wood', '#b89468', 0.03);
const LIT = made('glow', '#ffc070', 0);
const DOOR: Patch = { along: [-0.9, 0.7], y: [0, 2.4] };
const WINDOW: Patch = { along: [1.7, 3.7], y: [1.1, 2.3] };

function frame({ along, y }: Patch, z: number): Piece[] {
  return [
    ...along.map((x) => box('decor', around(x, 0.14), y, around(z, 0.4), WHITEWASH)),
    ...y
      .filter((edge) => edge > 0)
      .map((edge) => box('decor', [along[0] - 0.15, along[1] + 0.15], around(edge, 0.14), around(z, 0.46), WHITEWASH)),
  ];
}

const shell: Piece[] = [
  ...wall('block', { axis: 'z', depth: [2.7, 3] }, { along: WIDE, y: [0, EAVES - 0.2] }, [DOOR, WINDOW], BRICK),
  box('block', WIDE, [0, EAVES - 0.2], [-3, -2.7], BRICK),
  ...[-4.35, 4.35].map((x) => box('block', around(x, 0.3), [0, EAVES - 0.2], [-2.7, 2.7], BRICK)),
  box('block', [-4.7, 4.7], [EAVES - 0.2, EAVES], [-3.2, 3], DECK),
  box('decor', [-4.75, 4.75], [EAVES - 0.34, EAVES - 0.02], [2.9, 3.04], TEAL),
  box('decor', [-4.2, 4.2], [-0.1, 0.03], [-2.7, 2.9], DECK),
  ...frame(DOOR, 2.85),
  ...frame(WINDOW, 2.85),
  box('block', around(2.7, 0.08), WINDOW.y, [2.8, 2.9], WHITEWASH),
  box('decor', [1.7, 3.7], [0.75, 1], [3, 3.35], TEAL),
  ...[2, 2.7, 3.4].map((x, i) => shrub([x, 0.95, 3.2], 0.7, i === 1 ? LEAVES[1] : BLOSSOM)),
  ...board('WORKSHOP', [-0.1, 2.75, 3.04], 0, [2.6, 0.5], 'light'),
];

const loft: Piece[] = [
  box('block', [0, 4.4], [EAVES, TOP - 0.2], [-2.9, 0.8], TEAL),
  box('block', [-0.15, 4.6], [TOP - 0.2, TOP], [-3.1, 0.8], DECK),
  ...[0, 4.4].flatMap((x) =>
    [-2.9, 0.8].map((z) => box('decor', around(x, 0.2), [EAVES, TOP - 0.2], around(z, 0.2), WHITEWASH)),
  ),
  rod([3, 4.8, 0.7], [3, 4.8, 0.86], 1.3, WHITEWASH),
  rod([3, 4.8, 0.7], [3, 4.8, 0.88], 1, LIT),
  at('block', [3.9, TOP + 0.8, -2.4], [0.7, 1.6, 0.7], BRICK),
  // The fuse stands on a box at the front, under a light, where the whole yard can see it.
  at('block', [3.4, TOP + 0.3, -0.2], [0.8, 0.6, 0.8], made('paint', PALETTE.wayOn, 0.04)),
  ...fuse('roof', [3.4, TOP + 0.86, -0.2], [-0.1, 0.26, 5]),
  box('trigger', [-30, 30], [-2, 2.4], [-30, 30], {
    volume: { notices: 'bodies', only: 'roof-fuse' },
    trigger: { sets: REACHED.roof },
  }),
  at('emitter', [3.4, TOP + 1, -0.2], [0.7, 0.7, 0.7], {
    emitter: { effect: 'embers', rate: 4, when: [`!${REACHED.roof}`, `!${FUSES.roof}`] },
  }),
  beam([4.4, TOP, 0.6], [4.4, TOP + 3, 0.6], 0.08, WHITEWASH),
  at('decor', [4.4, TOP + 2.7, 1.2], [0.5, 1.2, 0.5], { ...shaped('cone', made('matte', '#f08a4b')), pitch: -100 }),
];

const ladders: Piece[] = [
  at('ladder', [-2.8, EAVES / 2, 3.1], [0.9, EAVES, 0.2], { name: 'low-ladder', ...made('paint', PALETTE.wayOn) }),
  at('ladder', [1.1, (EAVES + TOP) / 2, 0.9], [0.9, TOP - EAVES, 0.2], {
    name: 'high-ladder',
    ...made('paint', PALETTE.wayOn),
  }),
  at('prompt', [-2.8, 1, 4.4], [3, 2, 3], {
    prompt: { text: 'Walk into a ladder to climb it.' },
    volume: { when: `!${FUSES.roof}` },
  }),
];

const inside: Piece[] = [
  box('block', [-0.6, 4.1], [0.8, 0.95], [-2.7, -1.6], OAK),
  ...[-0.4, 1.8, 3.9].map((x) => box('block', around(x, 0.14), [0, 0.8], [-2.6, -1.7], OAK)),
  box('decor', [-0.4, 3.9], [1.3, 2.5], [-2.7, -2.64], made('paint', '#3f6a62', 0)),
  ...every(0.5, 0, 2).flatMap((x, i) => [
    at('decor', [x, 1.85, -2.6], [0.06, 0.5 + (i % 3) * 0.12, 0.05], OAK),
    at('decor', [x, 2.15, -2.6], [0.26 - (i % 2) * 0.12, 0.12, 0.08], made('paint', '#c8ccd0', 0)),
  ]),
  at('decor', [3.1, 1.9, -2.58], [0.9, 0.9, 0.08], shaped('gear', RUST)),
  at('decor', [0.2, 1.1, -2], [0.4, 0.3, 0.3], IRON),
  ...flowerpot([3.5, 0.95, -2], 0.4, LEAVES[3]),
  // Shelves down the middle leave barely room to turn round.
  box('barrier', [-2.3, -1.6], [0, 2.4], [-1.1, 2.7]),
  ...[-1.05, 0.8, 2.6].map((z) => box('decor', [-2.3, -1.6], [0, 2.4], around(z, 0.08), OAK)),
  ...[0.3, 1, 1.7].flatMap((y, row) => [
    box('decor', [-2.3, -1.6], [y, y + 0.06], [-1.05, 2.6], OAK),
    ...every(0.9, -0.55, 2.2).map((z, i) =>
      at(
        'decor',
        [-1.95, y + 0.25, z],
        [0.5, 0.38, 0.4 + ((i + row) % 3) * 0.12],
        made('paint', ['#e98a6b', '#7fd1b0', '#f0b45a'][(i + row * 2) % 3], 0),
      ),
    ),
  ]),
  at('block', [3.5, 0.55, 0.6], [0.9, 1.1, 0.9], { ...IRON, collider: { shape: 'cylinder' } }),
  at('decor', [3.06, 0.5, 0.6], [0.06, 0.3, 0.4], made('glow', '#ff8a2a', 0)),
  rod([3.5, 1.1, 0.6], [3.5, 3, 0.6], 0.2, IRON),
  { prefab: 'can', position: [1.6, 1.13, -1.9], renderable: { color: '#f0b45a' } },
  at('decor', [1.2, 2.85, -1.2], [0.6, 0.26, 0.6], shaped('cone', made('paint', PALETTE.machine))),
  at('decor', [1.2, 2.7, -1.2], [0.22, 0.22, 0.22], shaped('ball', LIT)),
  { prefab: 'lamp', position: [1.2, 2.2, -0.6], lamp: { color: '#ffc27a', intensity: 1.8, range: 5 } },
  { prefab: 'lamp', position: [-3.2, 2.4, 0], lamp: { color: '#ffc27a', intensity: 2, range: 3.6 } },
  box('decor', [-4.2, -4.16], [0.3, 2.5], [-0.6, 1.4], made('paint', PALETTE.cream, 0)),
  ...['OFFCUTS WHO GOT OUT', '— Plank, in April', '— Wedge, in the rain', '— Dowel (twice)', '— you?'].map((text, i) =>
    stencil(text, [-4.15, 2.25 - i * 0.4, 0.4], 90, [1.8, 0.22], PALETTE.charcoal),
  ),
  at('trigger', [-3.3, 1, 0.4], [1.6, 2, 2.6], { trigger: { sets: 'snooped' } }),
];

const outside: Piece[] = [
  drum([5.3, 0, 2.2], '#a85a36'),
  drum([5.4, 0, 1.1], '#5f9a8c'),
  at('block', [-5.2, 0.8, 1.2], [2.2, 2.2, 0.25], { ...shaped('gear', RUST), yaw: 90, pitch: -14 }),
  ...[0.4, 1.6, 2.7].map((y, i) => shrub([-4.3 + i * 0.1, y, 2.8], 1.7 - i * 0.25, LEAVES[i % 2 ? 0 : 2])),
  ...[3.1, 4.1, 5.1].map((y, i) => shrub([4.4, y, 0.7 - i * 0.5], 1.6 - i * 0.2, LEAVES[i % 2])),
];

export const workshop = stand(WORKSHOP, 90, [...shell, ...loft, ...ladders, ...inside, ...outside]);
