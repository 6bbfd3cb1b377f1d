import { PALETTE } from '../../components/core/materials';
import { around, at, box, extent, made, middle, shaped, type Piece, type Span } from '../kit/boxes';
import { stand } from '../kit/frame';
import { filingCabinet, shelves } from '../kit/furniture';
import { CREAM, IRON, pipework, rod, STEEL, STRIPES } from '../kit/props';
import { board } from '../kit/signage';
import { onPlane } from '../kit/walls';
import {
  ACCENTS,
  ARCHIVE_EXIT,
  entryCheckpoint,
  doorway,
  prompt,
  partition,
  room,
  shutter,
  TOWER_TOP,
  WIDTH,
} from './plan';

// No light at all, tripwires in most of the gaps between the shelves, and a lock that does not glow.

const [, , ACCENT] = ACCENTS;
const FENCE = [0.4, 1, 1.6, 2.2];
const ANKLE = [0.45];

/** A row of shelves across the room. Each gap is 2.2 m wide, with wires at these heights. */
function row(z: number, gaps: readonly (readonly [x: number, wires: readonly number[]])[]): Piece[] {
  const edges = [WIDTH[0], ...gaps.flatMap(([x]) => around(x, 2.2)), WIDTH[1]];
  const runs = edges.flatMap((edge, i): Span[] => (i % 2 ? [] : [[edge, edges[i + 1]]]));
  return [
    ...runs
      .filter((run) => extent(run) > 0.1)
      .flatMap((run, i) => shelves([middle(run), 0, z], 0, extent(run), z * 10 + i)),
    ...gaps.flatMap(([x, wires]) => wires.flatMap((y) => tripwire(x, y, z))),
    // Striped posts mark every wired gap at eye level, however low the wire.
    ...gaps.flatMap(([x, wires]) =>
      wires.length > 0
        ? around(x, 2.1).map((post) => box('decor', around(post, 0.14), [0, 2.4], around(z, 0.14), STRIPES))
        : [],
    ),
  ];
}

function tripwire(x: number, y: number, z: number): Piece[] {
  return [
    box('decor', around(x, 2.2), around(y, 0.09), around(z, 0.05), STRIPES),
    at('decor', [x, y - 0.12, z], [0.2, 0.18, 0.2], shaped('cone', STEEL)),
    box('trigger', around(x, 2.2), around(y, 0.06), around(z, 0.04), {
      hazard: { cause: 'You found the tripwire. It found the bell.' },
    }),
  ];
}

/** A bull's-eye in plain paint, as the stock one and its cable would show in the dark. */
const lock = stand([7, 2.2, 12.6], -90, [
  at('target', [0, 0, 0.08], [1.2, 1.2, 0.16], {
    ...shaped('box', IRON),
    name: 'archive lock',
    latch: { sets: 'archive lock' },
  }),
  ...[1, 0.7, 0.38].map((across, ring) =>
    rod([0, 0, 0], [0, 0, 0.165 + ring * 0.005], across, ring === 1 ? IRON : CREAM),
  ),
]);

export const archive: Piece[] = [
  ...room({
    z: [0, 14],
    accent: ACCENT,
    back: [doorway(-TOWER_TOP)],
    front: [ARCHIVE_EXIT],
    unlit: true,
    // Pale plaster would glare in night vision.
    finish: { air: { room: { ambient: 0 } }, plaster: made('brick', '#a79fb4', 0) },
  }),
  onPlane('portal', partition(14.5), ARCHIVE_EXIT),
  shutter(14.5, ARCHIVE_EXIT, 'archive lock'),
  ...lock,
  ...pipework(
    [
      [6.93, 2.2, 13.2],
      [6.93, 2.2, 13.93],
      [-2.8, 2.2, 13.93],
    ],
    0.12,
    PALETTE.cream,
  ),
  ...board('EXIT', [-4, 4.1, 14], 180, [2, 0.8], 'wayOn'),
  ...row(3.6, [
    [-3, FENCE],
    [1.6, []],
  ]),
  ...row(7.1, [
    [-5.9, FENCE],
    [1, FENCE],
    [5.9, []],
  ]),
  ...row(10.6, [
    [-0.6, ANKLE],
    [5.9, FENCE],
  ]),
  ...[3, 3.9, 4.8].flatMap((x) => filingCabinet([x, 0, 14], 180, ACCENT)),
  ...board('QUIET PLEASE', [7, 2.2, 1.6], -90, [2.4, 0.6], 'light'),
  at('decor', [-5.6, 3.1, 3.1], [0.3, 0.12, 0.1], made('glow', PALETTE.danger, 0)),
  // A tub's lamp would light the aisle.
  { prefab: 'rivets', position: [-6.2, 0.55, 12.6], refill: { ammo: 6 } },
  entryCheckpoint('archive', [-TOWER_TOP, 0, 1.4], 60, 'The Archive', 'Find the way out'),
  prompt(WIDTH, [0, 3.2], '{flashlight} switches night vision on and off.'),
];
