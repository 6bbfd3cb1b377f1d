import { PALETTE } from '../../components/core/materials';
import { at, box, made, shaped, type Piece } from '../kit/boxes';
import { CREAM, IRON } from '../kit/props';
import { floorBox } from '../kit/signage';
import type { Stall } from './stall';

const BRICK = made('brick');

/** The stalls that show structural and logic prefabs. */
export const BUILDING: readonly Stall[] = [
  {
    shows: ['block', 'ladder', 'metal'],
    caption: 'Static boxes. The walker and the gunner climb the ladder, and the magnet cube the metal.',
    pieces: [
      box('block', [-2.8, 0.7], [0, 2.6], [-2.5, -0.5], BRICK),
      at('ladder', [0, 1.3, -0.4], [0.8, 2.6, 0.2]),
      box('metal', [0.7, 2.8], [0, 2.6], [-2.5, -0.5]),
    ],
  },
  {
    shows: ['dispenser', 'conveyor', 'furnace'],
    caption: 'A dispenser replaces each crate that the furnace burns. The furnace burns players too.',
    pieces: [
      at('dispenser', [-2, 2.2, -1.5], [1.1, 1.1, 1.1], { dispenser: { prefab: 'carton', period: 2, count: 2 } }),
      at('conveyor', [-0.8, 0.5, -1.5], [1.4, 1, 4], { yaw: 90, conveyor: { velocity: [1.2, 0, 0] } }),
      at('furnace', [2, 0.4, -1.5], [1.5, 0.8, 1.5], { lamp: { intensity: 1, range: 4 } }),
      box('block', [1.2, 3], [0, 0.7], [-0.4, -0.2], made('hazard')),
      box('block', [2.8, 3], [0, 0.7], [-2.5, -0.4], made('hazard')),
    ],
  },
  {
    shows: ['crate', 'can'],
    caption: 'Rigid bodies: mass decides how they look, sound and move. The walker lifts a can with {use}.',
    pieces: [
      { prefab: 'crate', position: [-2, 0.5, -1], body: { mass: 100 } },
      { prefab: 'crate', position: [-0.7, 0.5, 0] },
      at('block', [1.5, 0.5, -0.5], [2, 1, 0.9], CREAM),
      ...[0.9, 1.5, 2.1].map((x): Piece => ({ prefab: 'can', position: [x, 1.17, -0.5] })),
    ],
  },
  {
    shows: ['lift'],
    caption: 'A lift eases away by its travel and back, once a period.',
    pieces: [
      at('lift', [-1.2, -1.19, -0.9], [2.6, 2.5, 2.6], { lift: { travel: [0, 2.2, 0], period: 7 } }),
      box('block', [0.15, 2.8], [0, 2.2], [-2.5, 0.4], BRICK),
    ],
  },
  {
    shows: ['trigger', 'door'],
    caption: 'The trigger in the yellow square sets a flag, and the door waits on it. The white square clears it.',
    pieces: [
      at('trigger', [-1.7, 1, 1.2], [1.4, 2, 1.4], { trigger: { sets: 'open' } }),
      ...floorBox([-2.4, -1], [0.5, 1.9]).map(onBoards),
      at('trigger', [-1.7, 1, -1.4], [1.4, 2, 1.4], { trigger: { clears: 'open' } }),
      ...floorBox([-2.4, -1], [-2.1, -0.7], PALETTE.cream).map(onBoards),
      at('door', [1.4, 1.25, -0.5], [2, 2.5, 0.2], { door: { when: 'open', travel: [0, -2.55, 0] } }),
      ...[0.25, 2.55].map((x) => at('block', [x, 1.25, -0.5], [0.3, 2.5, 0.5], IRON)),
      at('block', [1.4, 2.65, -0.5], [2.6, 0.3, 0.5], IRON),
    ],
  },
  {
    shows: ['checkpoint', 'prompt'],
    caption: 'This line is a prompt. Step in the square, and {restart} brings you back here in the same machine.',
    pieces: [
      at('checkpoint', [-1.4, 1, 0], [2, 2, 2], { name: 'square', checkpoint: { title: 'Checkpoint' } }),
      ...floorBox([-2.4, -0.4], [-1, 1]).map(onBoards),
      at('decor', [-1.4, 1.3, -1.5], [1.6, 2.6, 1.6], shaped('flag')),
      at('sign', [1.4, 1.8, -2.5], [2, 2, 0.04], { sign: { text: '?' } }),
    ],
  },
  {
    shows: ['decor', 'barrier', 'sign'],
    caption: 'Decor is drawn but not solid, and a barrier is solid but not drawn. A sign is lettering.',
    pieces: [
      at('decor', [-1.9, 0.8, -0.6], [1.6, 1.6, 1.6], shaped('ball', made('paint', PALETTE.machine))),
      at('barrier', [0, 1, -0.6], [1.4, 2, 1.4]),
      at('decor', [0, 2.3, -0.6], [0.8, 0.6, 0.8], shaped('cone', made('paint', PALETTE.wood))),
      ...floorBox([-0.7, 0.7], [-1.3, 0.1], PALETTE.cream).map(onBoards),
      at('sign', [1.8, 2, -2.5], [2, 0.9, 0.04], { sign: { text: 'Hello' } }),
    ],
  },
  {
    shows: ['model'],
    caption: 'A glTF file, solid triangle by triangle. OBJ works too.',
    pieces: [
      at('block', [0, 0.3, -0.6], [2.2, 0.6, 2.2], { ...CREAM, collider: { shape: 'cylinder' } }),
      { prefab: 'model', position: [0, 0.6, -0.6], model: { file: 'offcut:walker.glb' } },
    ],
  },
];

/** Lifts floor paint on to a stall's boards. */
function onBoards({ position: [x, y, z], ...piece }: Piece): Piece {
  return { ...piece, position: [x, y + 0.04, z] };
}
