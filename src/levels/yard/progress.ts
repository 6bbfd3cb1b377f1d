import type { Triple } from '../../math/vector';
import { at, type Piece } from '../kit/boxes';
import { COUNTS, FUSES, on, REACHED, TERRACE } from './plan';

type Errand = keyof typeof FUSES;

export const START: Triple = [0, TERRACE[1] + 0.92, -25];
/** The restart position: just outside the caretaker's talking range, with all three errands in view. */
const RETURN = on(-1, -17.5, 1);
const PLACES: Record<Errand, string> = { roof: 'roof', bin: 'bins', glass: 'glasshouse' };
const ERRANDS = Object.keys(FUSES) as Errand[];
const TITLES = ['Three Fuses', 'One Lamp', 'Two Lamps', 'All Lit'];

/** How far each errand has got: 0 is not begun, 1 has its fuse within reach, and 2 is handed in. */
type Stage = Record<Errand, number>;

function total(stage: Stage): number {
  return ERRANDS.reduce((sum, errand) => sum + stage[errand], 0);
}

const STEPS = [0, 1, 2];
/** Every stage, each listed after all that can lead to it. */
const STAGES: Stage[] = STEPS.flatMap((glass) =>
  STEPS.flatMap((bin) => STEPS.map((roof) => ({ roof, bin, glass }))),
).sort((a, b) => total(a) - total(b));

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

/** Errands come in any order, so each stage has a checkpoint. It keeps what has been done, and says what is left. */
function checkpointAt(stage: Stage): Piece {
  const [reached, done] = [1, 2].map((step) => ERRANDS.filter((errand) => stage[errand] === step));
  const when = [...done.map((errand) => FUSES[errand]), ...reached.map((errand) => REACHED[errand])];
  const implied = [...COUNTS.slice(0, done.length), ...done.map((errand) => REACHED[errand])];
  const name = [...(done.length > 0 ? ['after', ...done] : []), ...(reached.length > 0 ? ['with', ...reached] : [])];
  const text = objective(ERRANDS.filter((errand) => !done.includes(errand)));
  if (when.length === 0) return checkpoint('briefed', TITLES[0], text, ['briefed']);
  const title = reached.length > 0 ? 'Within Reach' : TITLES[done.length];
  return checkpoint(name.join('-'), title, text, when, [...when, ...implied]);
}

export const progress: Piece[] = [
  at('checkpoint', START, [3, 2, 3], {
    name: 'start',
    checkpoint: { title: 'The Yard', objective: 'Ask the Caretaker about the drone' },
  }),
  ...STAGES.map(checkpointAt),
  checkpoint(
    'lent',
    'On Loan',
    'Get to the drone',
    ['lent'],
    ['lent', 'briefed', ...Object.values(REACHED), ...Object.values(FUSES), ...COUNTS],
  ),
  at('prompt', START, [8, 3, 6], {
    prompt: { text: 'Legs! {move} to walk, {jump} to jump.' },
    volume: { when: '!briefed' },
  }),
];
