import type { Triple } from '../../math/vector';
import { at, type Piece } from '../kit/boxes';
import { COUNTS, FUSES, on, TERRACE } from './plan';

type Errand = keyof typeof FUSES;

export const START: Triple = [0, TERRACE[1] + 0.92, -25];
/** The restart position: just outside the caretaker's talking range, with all three errands in view. */
const RETURN = on(-1, -17.5, 1);
const PLACES: Record<Errand, string> = { roof: 'roof', bin: 'bins', glass: 'glasshouse' };
const ERRANDS = Object.keys(FUSES) as Errand[];
const TITLES = ['Three Fuses', 'One Lamp', 'Two Lamps', 'All Lit'];
/** Every subset of the errands, each listed after its own subsets. */
const STAGES: readonly Errand[][] = [
  [],
  ['roof'],
  ['bin'],
  ['glass'],
  ['roof', 'bin'],
  ['roof', 'glass'],
  ['bin', 'glass'],
  ERRANDS,
];

function objective(left: readonly Errand[]): string {
  const places = left.map((errand) => PLACES[errand]);
  if (left.length === 0) return 'All lit. Tell the Caretaker';
  if (left.length === 1) return `Fetch the last fuse: ${places[0]}`;
  return `Fetch fuses: ${places.join(', ')}`;
}

function checkpoint(name: string, title: string, text: string, when: readonly string[], flags = when): Piece {
  return at('checkpoint', RETURN, [1, 1, 1], {
    name,
    volume: { everywhere: true, when },
    checkpoint: { title, objective: text, flags },
  });
}

/** There is a checkpoint for each set of fuses, so that the objective can say just what is left. */
function stage(done: readonly Errand[]): Piece {
  const handedIn = done.map((errand) => FUSES[errand]);
  const implied = [
    ...COUNTS.slice(0, done.length),
    ...(done.includes('bin') ? ['bin-open'] : []),
    ...(done.includes('glass') ? ['sparred'] : []),
  ];
  const text = objective(ERRANDS.filter((errand) => !done.includes(errand)));
  const when = done.length > 0 ? handedIn : ['briefed'];
  return checkpoint(done.length > 0 ? `after-${done.join('-')}` : 'briefed', TITLES[done.length], text, when, [
    ...when,
    ...implied,
  ]);
}

export const progress: Piece[] = [
  at('checkpoint', START, [3, 2, 3], {
    name: 'start',
    checkpoint: { title: 'The Yard', objective: 'Ask the Caretaker about the drone' },
  }),
  ...STAGES.map(stage),
  checkpoint(
    'lent',
    'On Loan',
    'Step onto the drone’s pad',
    ['lent'],
    ['lent', 'briefed', 'bin-open', 'sparred', ...Object.values(FUSES), ...COUNTS],
  ),
  at('prompt', START, [8, 3, 6], {
    prompt: { text: 'Legs! {move} to walk, {jump} to jump.' },
    volume: { when: '!briefed' },
  }),
];
