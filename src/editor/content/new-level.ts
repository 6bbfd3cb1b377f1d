import { LEVEL_FORMAT, type Level } from '../../document/level';
import { roundTriple } from '../../document/numbers';
import { box, made, type Piece, type Span } from '../../levels/kit/boxes';
import { groundDecor, LEAVES } from '../../levels/kit/garden';
import type { Rules } from '../../rules/mechanic';
import { firstMachineOf } from '../model/things';
import { MIDDAY } from './moods';

const [WIDTH, DEPTH]: Span[] = [
  [-8, 8],
  [-9, 11],
];
/** The wall between the player and the goal, whose gap is as wide as a door. */
const PARTITION: Span = [3.75, 4.25];
const BRICK = made('brick', '#e0956c', 0.06);

/** For a friend who has never played. */
const WELCOME: Piece = {
  ...{ prefab: 'prompt', name: 'welcome', position: [0, 2, -5], size: [4, 4, 4] },
  prompt: { text: 'Reach the flag. {move} to move.' },
};

function wall(name: string, x: Span, z: Span, height: number, look = BRICK): Piece {
  return box('block', x, [0, height], z, { name, ...look });
}

function garden(): Piece[] {
  const trees = [
    [-12, 3, 6],
    [12.5, -4, 5],
    [-5, 15, 7],
    [6, 15.5, 5.5],
    [12, 9, 6.5],
  ];
  const bushes = [
    [-10, -6],
    [-10, 10],
    [10, 2],
    [0.5, 13],
  ];
  return [
    ...trees.map(([x, z, height], i) => groundDecor('oak', [x, -0.5, z], [height * 0.9, height], LEAVES[i % 4], 0)),
    ...bushes.map(([x, z], i) => groundDecor('bush', [x, -0.5, z], [2, 1.6], LEAVES[(i + 1) % 4], 0.25)),
  ].map((piece) => ({ ...piece, position: roundTriple(piece.position), size: piece.size && roundTriple(piece.size) }));
}

/** A walled yard in two halves, with the player in one and the goal in the other. A game may lack some of its parts. */
export function newLevel(rules: Rules): Level {
  const machine = firstMachineOf(rules.prefabs, rules);
  const height = rules.prefabs.get(machine ?? '')?.size?.[1] ?? 1;
  const plaster = made('plaster', '#a9d3c8', 0.06);
  const has = (list: 'shapes' | 'music', name: string): boolean =>
    rules.mechanics.some((each) => each[list]?.includes(name));
  return {
    format: LEVEL_FORMAT,
    name: 'My level',
    ...MIDDAY,
    ...(has('music', 'morning') && { soundtrack: { music: 'morning' } }),
    entities: [
      ...(machine === undefined ? [] : [{ prefab: machine, name: 'player', position: [0, height / 2, -5] as const }]),
      { prefab: 'goal', position: [0, 1, 8] },
      ...(rules.prefabs.has('prompt') ? [WELCOME] : []),
      box('block', [-8.5, 8.5], [-1, 0], [-9.5, 11.5], { name: 'floor', ...made('concrete', '#e9ddc4', 0.06) }),
      wall('left wall', [8, 8.5], DEPTH, 2),
      wall('right wall', [-8.5, -8], DEPTH, 2),
      wall('near wall', [-8.5, 8.5], [-9.5, -9], 1.5),
      wall('far wall', [-8.5, 8.5], [11, 11.5], 2),
      wall('left partition', [1.5, WIDTH[1]], PARTITION, 3, plaster),
      wall('right partition', [WIDTH[0], -1.5], PARTITION, 3, plaster),
      box('block', [-17, 17], [-2, -0.5], [-15, 20], { name: 'lawn', ...made('turf', undefined, 0.3) }),
      ...(has('shapes', 'oak') ? garden() : []),
    ],
  };
}
