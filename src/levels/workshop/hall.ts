import { PALETTE } from '../../components/core/materials';
import { at, box, every, made, shaped, type Piece, type Span } from '../kit/boxes';
import { roof, surround } from '../kit/country';
import { stand } from '../kit/frame';
import { flowerpot, LEAVES } from '../kit/garden';
import { CREAM, IRON } from '../kit/props';
import { camera, monitor } from '../kit/security';
import { board, doorFrame } from '../kit/signage';
import { wall } from '../kit/walls';
import { HALL, label } from './plan';

// Prefabs that need an extra render pass are indoors, so that they are drawn only when the player enters. The hall is
// built around the origin with its door toward +Z.

const INSIDE: Span = [-6, 6];
const OUTSIDE: Span = [-6.3, 6.3];
const HEIGHT = 5;
const DOOR = { along: [-1.4, 1.4], y: [0, 3] } as const;
const SKYLIGHT: Span = [-1.2, 1.2];
const BRICK = made('brick');
const LINING = made('plaster', '#f0e0c4', 0);
const STONE = made('plaster', '#e6d3b0', 0.06);

const shell: Piece[] = [
  ...wall('block', { axis: 'z', depth: [6, 6.3] }, { along: OUTSIDE, y: [0, HEIGHT] }, [DOOR], BRICK),
  box('block', OUTSIDE, [0, HEIGHT], [-6.3, -6], BRICK),
  ...[-6.3, 6].map((x) => box('block', [x, x + 0.3], [0, HEIGHT], INSIDE, BRICK)),
  box('block', [-6.6, 6.6], [HEIGHT, HEIGHT + 0.3], [-6.6, 6.6], CREAM),
  box('decor', SKYLIGHT, [HEIGHT - 0.04, HEIGHT], SKYLIGHT, made('glow', '#dcefff', 0)),
  ...[-3.3, 3.3].flatMap((x) => stand([x, HEIGHT + 0.3, 0], 0, roof('block', 6.6, 13.4, 0, made('paint', '#45a898')))),
  ...[-6, 5.98].map((x) => box('decor', [x, x + 0.02], [0.9, HEIGHT], INSIDE, LINING)),
  box('decor', INSIDE, [0.9, HEIGHT], [-6, -5.98], LINING),
  box('decor', INSIDE, [0, 0.04], INSIDE, made('wood', '#c99a62', 0)),
  box('room', INSIDE, [0, HEIGHT], INSIDE, { room: { ambient: 0.9 } }),
  box('portal', DOOR.along, DOOR.y, [5.9, 6.4]),
  ...doorFrame({ axis: 'z', depth: [6.3, 6.4] }, DOOR),
  ...label('portal', [0, 3.6, 6.3], 0, 0.7),
  ...label('room', [-3.8, 3.6, 6.3], 0, 0.7),
  ...label('room', [0, 3.6, 6], 180, 0.7),
  ...board('LIGHT AND GLASS', [-6.3, 3.4, 2.4], -90, [6.6, 1.2], 'wayOn'),
  ...[-2.2, 2.2].flatMap((x) => flowerpot([x, 0, 6.9], 0.9, LEAVES[1])),
  at('prompt', [0, 2, 8.5], [8, 4, 5], {
    prompt: { text: 'What is in a room is drawn only through its portals: here, this doorway.' },
  }),
];

const basin: Piece[] = [
  box('sunbeam', SKYLIGHT, [HEIGHT - 0.1, HEIGHT - 0.05], SKYLIGHT, { sunbeam: { length: 6.5 } }),
  ...label('sunbeam', [0, 4.6, -1.4], 0, 0.45),
  at('water', [0, 0.3, 0], [3.2, 0.02, 3.2]),
  ...surround({ x: [-1.5, 1.5], z: [-1.5, 1.5] }, 0.3).map(({ x, z }) => box('block', x, [0, 0.45], z, STONE)),
  ...label('water', [0, 0.24, 1.8], 0, 0.36),
];

/** What stands against one wall, which is built at the origin, facing +Z. */
function alcove(yaw: number, caption: string, pieces: readonly Piece[]): Piece[] {
  return stand(
    [0, 0, 0],
    yaw,
    stand([0, 0, -6], 0, [...pieces, at('prompt', [0, 2, 1.8], [8, 4, 3.6], { prompt: { text: caption } })]),
  );
}

const glasswork = alcove(
  0,
  'A mirror shows the scene, and so does water. A pane is coloured glass that does not break.',
  [
    at('decor', [-2.6, 1.7, 0.03], [3.3, 3.1, 0.06], CREAM),
    at('mirror', [-2.6, 1.7, 0.08], [3, 2.8, 0.08]),
    ...label('mirror', [-2.6, 3.8, 0]),
    ...['#ff7a6b', '#ffd45a', '#5fc8f0'].map((tint, i) =>
      at('pane', [2 + i * 0.7, 1.2, 1.8 - i * 0.6], [1.3, 2.4, 0.05], { pane: { tint, opacity: 0.5 } }),
    ),
    ...label('pane', [2.7, 3.8, 0]),
    ...every(5.2, -2.6, 2.6).map((x): Piece => ({
      prefab: 'lamp',
      position: [x, 3.6, 2],
      lamp: { intensity: 0.9, range: 6 },
    })),
  ],
);

const lighting = alcove(90, 'A lamp is baked into the scenery, so a level can have many. A spotlight is live.', [
  at('decor', [-2.2, 1.9, 0.8], [0.55, 0.55, 0.55], shaped('ball', made('glow', '#ffb070'))),
  at('decor', [-2.2, 0.85, 0.8], [0.08, 1.7, 0.08], IRON),
  { prefab: 'lamp', position: [-2.2, 2, 1.3], lamp: { color: '#ffb070', intensity: 2.2, range: 5 } },
  ...label('lamp', [-2.2, 3.8, 0]),
  at('decor', [2.2, 4.75, 1.5], [0.6, 0.5, 0.6], shaped('cone', IRON)),
  { prefab: 'spotlight', position: [2.2, 4.5, 1.5], spotlight: { range: 7, angle: 36, intensity: 1.6 } },
  at('block', [2.2, 0.4, 1.5], [0.8, 0.8, 0.8], made('paint', PALETTE.machine, 0.1)),
  ...label('spotlight', [2.2, 3.8, 0]),
]);

const security = alcove(-90, 'This camera is harmless. Any face of a block can show its picture.', [
  ...camera('lens', [-3.6, 2.7, 0.6], 35, -18, { patience: 0, sweep: 20, range: 6 }),
  ...monitor('lens', [-1, 1.9, 0], 0, 2.6),
  ...label('camera', [-3.2, 3.8, 0]),
  { prefab: 'lamp', position: [-2, 3.6, 2], lamp: { intensity: 0.8, range: 5 } },
]);

export const hall: Piece[] = stand(HALL, -90, [...shell, ...basin, ...glasswork, ...lighting, ...security]);
