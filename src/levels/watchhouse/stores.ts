import type { Piece } from '../kit/boxes';
import { packingCase, shelves } from '../kit/furniture';
import { lumber } from '../kit/props';
import { board } from '../kit/signage';
import { catwalk, gantry } from './gantry';
import { ACCENTS, entryCheckpoint, doorway, prompt, lamps, room, STORES_EXIT, TOWER_TOP, wayOn, WIDTH } from './plan';
import { tub } from './tub';

// Shoot a crate down, and push it to the catwalk. Whatever else could be stood on is too tall or too far away.

const [, ACCENT] = ACCENTS;

const dressing: Piece[] = [
  ...shelves([-6.5, 0, 49.5], 90, 5.8, 1),
  ...shelves([-6.5, 0, 42], 90, 4.7, 2),
  ...shelves([-1.5, 0, 53.5], 0, 5.8, 3),
  packingCase([6.1, 0, 43.4], 1.6, 6),
  ...lumber([6.1, 0, 47.6], 90, 4, { collider: { opaque: true } }),
  ...board('STORES', [3.6, 3.5, 36], 0, [3.6, 1]),
  ...board('CONTROL', [-1.2, 4, 36], 0, [2.4, 0.65], 'wayOn'),
  ...lamps([3.2, 50], [-3.2, 49], [3.2, 41.5]),
];

export const stores: Piece[] = [
  ...room({ z: [36, 54], accent: ACCENT, back: [STORES_EXIT], front: [doorway(TOWER_TOP)], windows: [40.5, 47, 51] }),
  ...wayOn(35.5, -1, STORES_EXIT, ['stores', '!control']),
  ...gantry(44.5, 'stores crate'),
  ...catwalk([36, 38.6], 1, ACCENT),
  ...tub([4.6, 0, 47.2]),
  ...dressing,
  entryCheckpoint('stores', [TOWER_TOP, 0, 52.6], -152, 'The Stores', 'Get up to the catwalk'),
  prompt(WIDTH, [38.6, 44], '{jump} to jump. {restart} to start the room again.'),
];
