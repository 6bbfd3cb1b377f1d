import { PALETTE } from '../../components/core/materials';
import { around, at, box, every, made, shaped, type Piece } from '../kit/boxes';
import { roof } from '../kit/country';
import { stand } from '../kit/frame';
import { rod } from '../kit/props';
import { board } from '../kit/signage';
import { FRAME, TOLL_HOUSE } from './course';
import { whileNext } from './gates';

// The frame stands on the straight line from the town gate, and each pass through it flips the toll house's doors.
// So the one opening not to fly through is the last. Both are built facing the town, which is along their +Z.

const [IN_FRAME, SHUT] = ['in the frame', 'toll house shut'];
/** Of the way through the house, and of the frame's opening, in metres. */
const WAY = { width: 30, height: 26, length: 26 };
const OPENING = { width: 24, height: 26 };
const FRONT = WAY.length / 2;
const RUN = TOLL_HOUSE[0] - FRAME[0];

/** Marking glows a little, as the town's floodlit landmarks do. */
const STONE = made('marking', '#d8b888', 0);
const BRICK = made('marking', '#a85238', 0);
const COPPER = made('marking', '#3fa88c', 0);
const IRON = made('matte', PALETTE.charcoal, 0);
const LAMP = made('glow', '#ffdc9a', 0);
const stripe = (i: number): ReturnType<typeof made> => made('marking', i % 2 ? PALETTE.cream : PALETTE.danger, 0);

/** It waits under the road. Its bars ride on it. */
function shutter(side: number): Piece[] {
  const [name, z, y] = [side > 0 ? 'near shutter' : 'far shutter', side * (FRONT - 1.5), -WAY.height / 2 - 0.5];
  const door = { travel: [0, WAY.height + 0.5, 0], duration: 0.5, when: SHUT } as const;
  return [
    at('block', [0, y, z], [WAY.width, WAY.height, 1], { ...stripe(0), name, door }),
    ...[-8, 0, 8].map((up) => at('decor', [0, y + up, z], [WAY.width, 3.6, 1.3], { ...stripe(1), parent: { name } })),
  ];
}

function tower(side: number): Piece[] {
  const x = side * (WAY.width / 2 + 5);
  return [
    box('block', around(x, 10), [0, 36], around(0, WAY.length + 2), BRICK),
    ...[1.5, 27, 36].map((y) =>
      box('decor', around(x, 11), around(y, y < 2 ? 3 : 1.4), around(0, WAY.length + 3), STONE),
    ),
    ...stand([x, 0, 0], 0, roof('block', 13, WAY.length + 5, 36.4, COPPER)),
    at('decor', [x, 36.4, 0], [6, 6, WAY.length + 1.6], { ...BRICK, roll: 45 }),
    ...[8, 15, 22, 31.5].flatMap((y) =>
      [-2.2, 2.2].map((out) => at('decor', [x + out, y, 0], [1.8, 3.2, WAY.length + 2.4], LAMP)),
    ),
    box(
      'decor',
      around((side * WAY.width) / 2, 0.6),
      [3, WAY.height],
      around(FRONT + 0.9, 0.6),
      made('glow', PALETTE.wayOn, 0),
    ),
  ];
}

const house = stand(TOLL_HOUSE, -90, [
  ...[-1, 1].flatMap((side) => [...tower(side), ...shutter(side)]),
  box('block', around(0, WAY.width), [WAY.height, 35], around(0, WAY.length), STONE),
  box('block', around(0, WAY.width + 22), [-1, 0.6], around(0, WAY.length + 6), made('marking', '#7a7490', 0)),
  ...board('TOLL HOUSE', [0, 29.4, FRONT], 0, [26, 5], 'wayOn'),
  at('toggle', [0, 40, FRONT - 1.5], [10, 10, 2.4], { toggle: { when: IN_FRAME, sets: SHUT }, cable: null }),
]);

/** A stock cable could not be seen from the air. This one's light comes out of it while the doors are shut. */
function cable(): Piece[] {
  const [from, to] = [[0, OPENING.height + 2.5, 0] as const, [0, 44, FRONT - RUN] as const];
  const live = { ...made('glow', PALETTE.live, 0), door: { travel: [0, -0.9, 0], duration: 0.1, when: SHUT } } as const;
  return [rod(from, to, 1.5, IRON), { ...rod(from, to, 0.8, live), door: live.door }];
}

const frame = stand(FRAME, -90, [
  ...[-1, 1].flatMap((side) =>
    every(1, 0, 5).map((i) => {
      const tall = OPENING.height / 6;
      return at('block', [side * (OPENING.width / 2 + 0.75), (i + 0.5) * tall, 0], [1.5, tall, 1.5], stripe(i));
    }),
  ),
  box('block', around(0, OPENING.width + 3), [OPENING.height, OPENING.height + 3], around(0, 1.5), stripe(0)),
  ...board('AUTOMATIC DOORS', [0, OPENING.height + 1.5, 0.75], 0, [22, 2.8], 'light'),
  ...[-1, 1].map((side) =>
    at('decor', [side * (OPENING.width / 2 + 0.75), OPENING.height + 4.2, 0], [2.4, 2.4, 2.4], shaped('ball', LAMP)),
  ),
  // The beams that it watches with.
  ...every(4, 3, 23).map((y) => at('decor', [0, y, 0], [OPENING.width, 0.14, 0.14], made('glow', '#ff3b30', 0))),
  box('sensor', around(0, OPENING.width), [0, OPENING.height], around(0, 1), {
    sensor: { sets: IN_FRAME },
    volume: { when: whileNext('toll') },
  }),
  ...cable(),
]);

export const tollHouse: Piece[] = [...house, ...frame];
