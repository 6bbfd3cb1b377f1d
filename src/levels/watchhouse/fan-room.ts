import { PALETTE } from '../../components/core/materials';
import type { Triple } from '../../math/vector';
import { around, at, box, made, shaped, type Piece, type Span } from '../kit/boxes';
import { stand } from '../kit/frame';
import { GREEN, IRON, rod } from '../kit/props';
import { monitor } from '../kit/security';
import { board } from '../kit/signage';
import { ACCENTS } from './plan';

// A sealed room that only a monitor shows. Four pads outside run its fans, and two crates must rest on two scales.
// Every fan moves both crates alike, so they get far enough apart only while the pillar holds one of them back.

const CENTRE: Triple = [-2.3, 0, 40.2];
/** The inside, about its centre. On the monitor, +X is to the right and -Z is up. */
const [ACROSS, DEEP, TALL] = [around(0, 9), around(0, 6.4), 6];
const WALL = 0.3;
const CRATE: Triple = [1, 0.7, 1];
/** In newtons. Friction takes 118 of them, which leaves a crate 1.1 m/s². */
const FORCE = 140;

/** The yaw toward which each fan blows. */
const FANS = { up: 180, down: 0, left: -90, right: 90 };
export type Fan = keyof typeof FANS;

export const SCREEN: Triple = [CENTRE[0], 2.5, CENTRE[2] + DEEP[1] + WALL];
/** The x and z of the floor between the pads. */
export const CONTROLS: Span = [CENTRE[0], 48.8];
const PAD_OFFSET = 1.7;

function pad(fan: Fan): Piece[] {
  return stand([CONTROLS[0], 0, CONTROLS[1]], FANS[fan], [
    at('plate', [0, 0.05, PAD_OFFSET], [1.2, 0.1, 1.2], {
      plate: { sets: `fan ${fan}`, mass: 30 },
      cable: null,
      renderable: { color: PALETTE.machine },
    }),
    at('decor', [0, 0, 0.8], [0.5, 0.3, 0.04], {
      ...shaped('chevron', made('marking', PALETTE.wayOn, 0)),
      yaw: 180,
      pitch: 90,
    }),
  ]);
}

export function padOf(fan: Fan): Span {
  const [x, , z] = pad(fan)[0].position;
  return [x, z];
}

/** The wind, and its two fans on the wall behind it. They do not turn, as whatever moves adds to every tick. */
function blower(fan: Fan): Piece[] {
  const [wide, long] = FANS[fan] % 180 ? [DEEP, ACROSS] : [ACROSS, DEEP];
  return stand([0, 0, 0], FANS[fan], [
    box('wind', wide, [0, 1], long, { wind: { force: [0, 0, FORCE], when: `fan ${fan}` }, cable: null }),
    ...wide.flatMap((edge) =>
      stand([edge / 2, 1, long[0]], 0, [
        at('decor', [0, 0, 0.02], [1.8, 1.8, 0.04], GREEN),
        rod([0, 0, 0], [0, 0, 0.06], 1.6, made('paint', '#151a20', 0)),
        at('decor', [0, 0, 0.08], [1.5, 1.5, 0.06], shaped('fan', made('paint', PALETTE.cream))),
      ]),
    ),
  ]);
}

function crate(name: string, x: number, z: number): Piece {
  return at('crate', [x, CRATE[1] / 2, z], CRATE, { name, body: { mass: 20 }, collider: { friction: 0.6 } });
}

const [OUTER_X, OUTER_Z] = [around(0, 9 + 2 * WALL), around(0, 6.4 + 2 * WALL)];
const BRICK = made('brick', '#b5705a', 0);

const shell: Piece[] = [
  ...[0, 1].flatMap((side) => [
    box('block', [ACROSS[side], OUTER_X[side]], [0, TALL], DEEP, BRICK),
    box('block', OUTER_X, [0, TALL], [DEEP[side], OUTER_Z[side]], BRICK),
  ]),
  box('block', around(0, 10), [TALL, TALL + 0.3], around(0, 7.4), made('paint', PALETTE.cream, 0.04)),
  box('decor', around(0, 9.7), [0, 0.4], [OUTER_Z[1], OUTER_Z[1] + 0.06], IRON),
  ...[-2.4, 2.4].map((x) => at('decor', [x, TALL + 0.9, 1.6], [1.4, 1.2, 1.4], shaped('drum', GREEN))),
];

const inside: Piece[] = [
  // With no portal, the feed draws only this room, and the roof's view none of it.
  box('room', around(0, 9 + WALL), [-0.25, TALL + 0.15], around(0, 6.4 + WALL), { room: { ambient: 1.5 } }),
  box('decor', ACROSS, [0, 0.01], DEEP, made('plaster', '#c9d2dc', 0)),
  ...Object.keys(FANS).flatMap((fan) => blower(fan as Fan)),
  at('block', [0, 0.6, -1.2], [1, 1.2, 1.4], made('paint', ACCENTS[2], 0.08)),
  crate('far crate', -3.8, 0.8),
  crate('near crate', -3.8, 2.6),
  ...[-2.5, 2.5].map((x, i) =>
    at('plate', [x, 0.05, 0.6], [1.1, 0.1, 1.1], {
      plate: { sets: `scale ${i + 1}`, mass: 20 },
      renderable: { color: '#3f6f9a' },
    }),
  ),
  {
    prefab: 'camera',
    name: 'fan room',
    position: [0, 5.6, 1.8],
    yaw: 180,
    pitch: -72,
    watcher: { patience: 0, fov: 72, range: 0.3, feed: 512, static: 0.07 },
  },
  ...[-2.4, 2.4].map((x): Piece => ({ prefab: 'lamp', position: [x, 2.6, 0], lamp: { intensity: 1.2, range: 6 } })),
];

export const fanRoom: Piece[] = [
  ...stand(CENTRE, 0, [...shell, ...inside]),
  ...Object.keys(FANS).flatMap((fan) => pad(fan as Fan)),
  ...monitor('fan room', SCREEN, 0, 4.6),
  at('decor', [SCREEN[0], SCREEN[1] + 0.25, SCREEN[2] + 0.1], [5.4, 4.7, 0.2], made('paint', PALETTE.charcoal, 0.1)),
  ...board('LIVE: FAN ROOM', [SCREEN[0], 4.72, SCREEN[2] + 0.2], 0, [4.4, 0.6], 'screen'),
  ...board('NO DOOR\nON PURPOSE', [-6.05, 2.2, SCREEN[2]], 0, [1.6, 0.8], 'light'),
  {
    prefab: 'delay',
    position: [1.3, 2.2, SCREEN[2] + 0.12],
    delay: { when: ['scale 1', 'scale 2'], seconds: 2, sets: 'gate' },
  },
  { prefab: 'lamp', position: [1.3, 3, SCREEN[2] + 1.6], lamp: { color: '#ffd39a', intensity: 1.2, range: 5 } },
  { prefab: 'lamp', position: [CONTROLS[0], 3, CONTROLS[1]], lamp: { color: '#ffd39a', intensity: 1.5, range: 8 } },
];
