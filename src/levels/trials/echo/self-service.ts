// Idea: An echo can stand on the plate while you go through the gate.
import type { Triple } from '../../../math/vector';
import { above, doorway, exit, plate, prompt, put } from '../parts';
import type { Runs } from '../trial';
import { dash, ECHO, pause, stopAt } from './parts';
import { deck, glazing, lanterns, trial } from './place';

const START: Triple = [0, 0, -1];
const PLATE: Triple = [4.5, 0, 2];
const GATE: Triple = [1, 0, 9];
const GOAL: Triple = [-4.5, 0, 15];

export default trial({
  name: 'Self Service',
  echoes: 1,
  hints: [
    'The plate needs somebody to stay on it. You are the only somebody here, so far.',
    'Stand on the plate and leave an echo. It will do just what you did, while you take the gate.',
  ],
  pieces: [
    put('cube', START, { name: 'player', pitch: -14 }),
    prompt('{echo} leaves an echo: a second you, who repeats what you just did', [2, 0, 0], [], 4),
    deck([-8, 8], [-5, 9.5]),
    deck([-7, 4], [9.5, 18]),
    plate('gate', PLATE),
    doorway('gate', GATE),
    glazing([-8, -0.8], GATE[2]),
    glazing([2.8, 8], GATE[2]),
    exit(GOAL),
    put('extra', above(PLATE, 2.8)),
    lanterns([7.6, 0, 5], [-7.6, 0, 5], [-7.6, 0, -4.6], [7.6, 0, -4.6], [3.6, 0, 17.6]),
  ],
  route: [
    stopAt(PLATE),
    pause(1),
    ECHO,
    stopAt([1, 0, 7]),
    { do: 'wait', until: 'gate' },
    stopAt([1, 0, 11]),
    stopAt(GOAL),
  ],
});

export const runs: Runs = {
  fastest: [{ do: 'dash', to: PLATE, until: 'gate' }, ECHO, dash([0.2, 0, 9.9]), dash(GOAL)],
  extra: [
    stopAt(PLATE, 0.15),
    ECHO,
    pause(2),
    { do: 'hop', to: above(PLATE, 1.5) },
    pause(1),
    { do: 'press', action: 'jump' },
    pause(1),
    stopAt([1, 0, 7]),
    stopAt(GOAL),
  ],
  wrong: [stopAt(PLATE), pause(1), { do: 'dash', to: [1, 0, 10], seconds: 4 }, { do: 'dash', to: GOAL, seconds: 2 }],
};
