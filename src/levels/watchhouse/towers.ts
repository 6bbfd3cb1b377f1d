import { box, made, type Piece } from '../kit/boxes';
import { stand } from '../kit/frame';
import { plant, vendingMachine } from '../kit/furniture';
import { railing } from '../kit/props';
import { COPPER, steamMain } from '../kit/security';
import { board, trail } from '../kit/signage';
import { GRILLE, stairs } from '../kit/stairs';
import { pendant } from '../kit/workshop';
import { ACCENTS, doorway, HEIGHT, prompt, room, STOREY, TOWER_FOOT, TOWER_TOP, upstairs, wayOn } from './plan';

// The stairs between the floors. Each tower is built along +Z from the middle of the wall that it shares.

const TOP = doorway(TOWER_TOP, STOREY);
const LIGHT = { color: '#ffd39a', intensity: 1.8, range: 10 };

function tower(accent: string, label: string): Piece[] {
  return [
    ...room({ z: [0.5, 6.5], accent, back: [doorway(-TOWER_FOOT), TOP], windows: [3.5], height: STOREY + HEIGHT }),
    ...stairs([-3, 0, 5.1], 90, { width: 2.8, height: STOREY, color: accent, rails: [1] }),
    box('block', [4.2, 7], [STOREY - 0.4, STOREY], [0.5, 6.5], made('tread', undefined, 0)),
    ...railing(
      [
        [4.28, STOREY, 0.6],
        [4.28, STOREY, 3.7],
      ],
      GRILLE,
    ),
    ...wayOn(0, -1, TOP),
    ...trail([-5, 0, 2.4], [-4.2, 0, 4.6]),
    ...trail([5.6, STOREY, 4.2], [5.6, STOREY, 1.8]),
    ...board(label, [-4.8, 2.6, 6.5], 180, [2.8, 0.9], 'wayOn'),
    ...trail([0, 4.2, 6.5], [3, 6.7, 6.5], 180),
    ...trail([7, STOREY + 1, 5.2], [7, STOREY + 1, 2.6], -90),
    ...vendingMachine([1, 0, 0.5], 0, accent, 'NUTS'),
    ...plant([-6.3, 0, 5.8]),
    ...steamMain(
      [
        [-6.6, 0, 3.6],
        [-6.6, 9.8, 3.6],
        [-6.6, 9.8, 6.1],
        [7, 9.8, 6.1],
      ],
      0.4,
      COPPER,
    ),
    ...pendant(2.5, STOREY + HEIGHT + 0.1, 3.5, LIGHT),
    { prefab: 'lamp', position: [-3, 3.6, 3.6], lamp: LIGHT },
  ];
}

export const towers: Piece[] = [
  ...stand([0, 0, 54.5], 0, tower(ACCENTS[1], 'FLOOR 1')),
  prompt([-7, -1], [55, 61], '{quick-save} saves anywhere. {quick-load} takes it all back.'),
  ...upstairs(1, stand([0, 0, -0.5], 180, tower(ACCENTS[2], 'FLOOR 2'))),
  ...upstairs(2, stand([0, 0, 54.5], 0, tower(ACCENTS[0], 'ROOF'))),
];
