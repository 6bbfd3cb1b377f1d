// Idea: Each board bears you once, so the line out has to leave you a line home.
import type { Step } from '../../../document/route';
import type { Triple } from '../../../math/vector';
import { at } from '../../kit/boxes';
import { IRON, rod } from '../../kit/props';
import { board as notice } from '../../kit/signage';
import { above, launcher, prompt, put } from '../parts';
import type { Runs } from '../trial';
import { landOn, leap, via } from './lines';
import { belfry, BOARD, boardAt, looseBoards } from './parts';
import { arch, deck, line, trial } from './place';
import { ahead, moved } from './points';

const MAP = [
  '...#.#.#...',
  '..##...##..',
  '..#..#..#.#',
  '..##...##..',
  '...#.#.#...',
  '...##.##...',
  '....###....',
  '...##.##...',
  '...#.#.#...',
  '..##...##..',
  '.....#.....',
  '..##...##..',
  '...#.#.#...',
];
const EDGE: Triple = [0, 4, 0];
const LINE = ahead(EDGE, -2.5);
const NOTICE = moved(EDGE, [14, 2.2, 9]);
const BELL = ahead(EDGE, MAP.length * BOARD + 4);
const SLING = moved(BELL, [0, 0, 2.8]);

const board = (right: number, row: number): Triple => boardAt(EDGE, right, row);
const run = (...places: [right: number, row: number][]): Step[] => via(...places.map((place) => board(...place)));
/** Runs to the edge of one board, and jumps to another. */
const cross = (right: number, from: number, to: number): Step[] => [
  ...via(ahead(board(right, from), Math.sign(to - from) * 1.2)),
  ...leap(board(right, to)),
];
/** The winding way on one side, as far as the gap near the start. */
const winding = (side: number): [number, number][] =>
  [2, 2, 1, 1, 1, 2, 2, 2, 3, 3, 3, 2, 2].map((right, i) => [
    side * right,
    [4, 5, 5, 6, 7, 7, 8, 9, 9, 10, 11, 11, 12][i],
  ]);
const out = [
  ...via(moved(LINE, [6, 0, 1])),
  ...cross(-2, 1, 3),
  ...run(...winding(-1)),
  ...via(moved(BELL, [5, 0, -3]), BELL),
];
const turn = via(moved(BELL, [-6, 0, -3]));
const home = [...cross(2, 3, 1), ...via(moved(LINE, [-6, 0, -2]))];

export default trial({
  name: 'Return Ticket',
  hints: [
    'A board that you tread on going out is not there coming back.',
    'Go out by one side and home by the other. Or jump, and save the middle boards for after the launcher.',
  ],
  pieces: [
    deck(ahead(EDGE, -8), 17, 16),
    line(LINE, 16),
    arch(LINE, 17, 6.5, EDGE),
    at('goal', moved(LINE, [0, 5, -6]), [17, 10, 12], { renderable: null, volume: { when: 'rung' } }),
    put('walker', ahead(LINE, -1.6), { name: 'player', pitch: -20 }),
    prompt('Ring the bell, and come back. {jump} jumps.', LINE, '!rung', 6),
    looseBoards(EDGE, MAP),
    rod(above(NOTICE, -24), NOTICE, 0.25, IRON),
    notice('BOARDS GIVE WAY', ahead(NOTICE, -0.15), 180, [6, 1.3], 'danger'),
    deck(BELL, 17, 8),
    belfry('RING AND RETURN', BELL),
    put('trigger', BELL, { size: [3, 4, 3], trigger: { sets: 'rung' }, sound: { loop: 'bell' } }),
    put('prompt', BELL, { prompt: { text: 'Now back to the line.' }, size: [18, 4, 10], volume: { when: 'rung' } }),
    launcher(SLING, board(0, 6), 5),
    put('extra', above(board(5, 10), 0.4), { size: [1.3, 1.3, 1.3] }),
  ],
  route: [...out, ...turn, ...run(...winding(1).reverse()), ...home],
});

export const runs: Runs = {
  fastest: [
    ...via(ahead(board(-1.7, 0), -1.4)),
    ...via(moved(board(-2, 1), [-1, 0, 1.3])),
    ...leap(moved(board(-2, 3), [-1.1, 0, 0])),
    ...run([-1.5, 4.6], [-0.5, 6], [0, 6.4]),
    ...leap(board(0, 8)),
    ...cross(0, 8, 10),
    ...cross(0, 10, 12),
    ...via(BELL),
    { do: 'race', to: SLING, seconds: 0.35 },
    landOn(ahead(board(0, 4), -0.8)),
    ...cross(0, 4, 2),
    ...cross(0, 2, 0),
    ...via(ahead(LINE, -2)),
  ],
  extra: [
    ...out,
    ...turn,
    ...run([2, 12], [2, 11], [3.4, 10.8]),
    ...leap(board(5, 10)),
    ...run([4.6, 9.8]),
    ...leap(board(3, 9)),
    ...run(...winding(1).slice(0, 8).reverse()),
    ...home,
  ],
};
