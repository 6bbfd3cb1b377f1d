import { PALETTE } from '../../components/core/materials';
import { at, box, every, made, shaped, type Piece } from '../kit/boxes';
import { CREAM, IRON, wallFan } from '../kit/props';
import { BEAM, gantry, ramp, STONE, type Plot } from './plot';

const BRICK = made('brick');

/** A door in a frame, with a plate before it. */
function weighedDoor(x: number, mass: number): Piece[] {
  const flag = `${mass} kg`;
  return [
    { prefab: 'plate', position: [x, 0.05, 0], plate: { sets: flag, mass } },
    at('door', [x, 1.25, -2.4], [2, 2.5, 0.2], { door: { when: flag, travel: [0, -2.55, 0], duration: 0.6 } }),
    ...[-1.15, 1.15].map((side) => at('block', [x + side, 1.25, -2.4], [0.3, 2.5, 0.5], IRON)),
    at('block', [x, 2.65, -2.4], [2.6, 0.3, 0.5], IRON),
  ];
}

/** The plots that show balls, and what weighs, blows and throws them. */
export const FORCES: readonly Plot[] = [
  {
    shows: ['plate'],
    caption: 'A plate sets a flag while it has its weight. The lights round its rim say how far off you are.',
    pieces: [
      ...weighedDoor(-2.2, 5),
      ...weighedDoor(2.2, 100),
      at('crate', [-0.6, 0.4, 2.6], [0.8, 0.8, 0.8], { body: { mass: 8 } }),
      at('crate', [1.5, 0.4, 2.2], [0.8, 0.8, 0.8], { body: { mass: 20 } }),
      at('crate', [2.6, 0.5, -0.4], [0.8, 0.8, 0.8], { body: { mass: 75 } }),
    ],
  },
  {
    shows: ['ball'],
    caption: 'Balls roll. The plate lowers the gate, and heavy or light, they arrive together.',
    pieces: [
      ramp([-4.4, 0], [1.3, 0], [-4, -0.4], made('wood', '#e2bf8c')),
      box('block', [-4.6, -4.3], [0, 1.9], [-4, -0.2], BEAM),
      at('door', [-2.7, 0.75, -2.2], [0.16, 1.5, 3.6], {
        door: { when: 'balls', travel: [0, -0.8, 0], duration: 0.3 },
      }),
      ...[3, 10, 60].map((mass, i): Piece => ({
        prefab: 'ball',
        position: [-3.3, 1.51, -3.35 + i * 1.15],
        body: { mass },
      })),
      ...every(0.55, -3.3, -1.1).map((z): Piece => ({ prefab: 'can', position: [2.4, 0.17, z] })),
      box('block', [4.1, 4.5], [0, 0.8], [-4, -0.2], STONE),
      box('block', [0, 4.1], [0, 0.2], [-0.4, -0.2], STONE),
      { prefab: 'plate', position: [-1.6, 0.05, 2], plate: { sets: 'balls' } },
    ],
  },
  {
    shows: ['launcher'],
    caption: 'A launcher throws whatever lands on it the way its arrows go. The grey one waits for the plate.',
    pieces: [
      {
        prefab: 'launcher',
        position: [-2.4, 0.05, 2.2],
        size: [1.6, 0.1, 1.6],
        launcher: { velocity: [0, 9.5, -3.7] },
      },
      box('block', [-4.2, -0.6], [0, 2.6], [-4.05, -1.4], BRICK),
      box('block', [-4.3, -0.5], [2.6, 2.8], [-4.05, -1.3], CREAM),
      at('decor', [-3.7, 3.6, -3.4], [1, 1.6, 1], shaped('flag')),
      { prefab: 'launcher', position: [2.4, 0.05, -1.8], launcher: { velocity: [0, 8, 0], when: 'toss' } },
      at('crate', [2.4, 0.35, -1.8], [0.7, 0.7, 0.7], { body: { mass: 3 } }),
      { prefab: 'plate', position: [2.4, 0.05, 1.8], plate: { sets: 'toss' } },
    ],
  },
  {
    shows: ['wind'],
    caption: 'Wind pushes everything with the same force, so the cube flies and the walker thinks about it.',
    pieces: [
      at('decor', [-2.4, 0.02, 0.6], [2.6, 0.04, 2.6], made('tread', '#59616c')),
      at('wind', [-2.4, 1.8, 0.6], [2.4, 3.6, 2.4], { wind: { force: [0, 150, 0] } }),
      ...wallFan([1.9, 1.6, -4.05], 0),
      at('wind', [1.9, 1.6, -0.6], [2.8, 3, 6], { wind: { force: [0, 0, 40] } }),
      ...gantry([0.2, 3.6], 3.4, -0.6),
      at('crate', [1.9, 2.6, -0.6], [1.6, 1.2, 0.08], {
        ...shaped('box', made('paint', PALETTE.cream)),
        body: { mass: 6 },
        joint: { at: [1.9, 3.2, -0.6], axis: [1, 0, 0], friction: 1.5 },
      }),
    ],
  },
  {
    shows: ['bounce', 'slider'],
    caption: 'Purple gives it back. Push the ball off the ledge, or try your weight on the sprung slider.',
    pieces: [
      ramp([-0.2, 4.4], [2, 0], [-4.05, -2.3]),
      box('block', [-3.6, -0.2], [0, 2], [-4.05, -1.7], BRICK),
      { prefab: 'ball', name: 'dropped ball', position: [-2.2, 2.5, -2.3] },
      at('block', [-2.2, 0.1, 0.2], [3.6, 0.2, 3.6], { name: 'bouncy pad', collider: { bounce: 0.9 } }),
      at('crate', [2.4, 0.9, 0.8], [2, 0.2, 1.6], {
        ...shaped('box', made('tread')),
        name: 'sprung deck',
        body: { mass: 15 },
        joint: { type: 'slider', axis: [0, 1, 0], min: -0.75, max: 0.4, stiffness: 1500 },
      }),
    ],
  },
];
