import type { Hint } from '../../document/level';
import { during } from './waves';

/** By stage: a nudge, and then the idea. */
const HINTS = {
  paddock: ['They only want attention.', 'Fly into one. Catch the next quickly, and a streak builds.'],
  tunnels: [
    'Something is weeding under the canvas.',
    'The ends are open. Sink to the ground, and fly straight through.',
  ],
  farmyard: ['The woolly ones run, but not as fast as you.', 'Pick one and stay on it, or drive it into a corner.'],
  stables: ['Each shutter keeps its own time.', 'Hover low outside one, and go under as it rises.'],
  hayloft: ['The hatch has a cable. Where does it go?', 'Bump the bell on the roof, and then go in by the hatch.'],
  lookouts: ['Nobody knows how they got up there.', 'Rise above the silos and the basket, and come down on them.'],
  gate: [
    'They run straight away from you. What is behind them?',
    'Cross high above them, come down at the open end, and drive them into a far corner.',
  ],
  aqueduct: ['These have had coffee.', 'Change up a gear, or wait in a lane and meet them head on.'],
  maze: [
    'The hedges are only a problem for them.',
    'Look from above, and drop in behind one that is facing a dead end.',
  ],
  stampede: [
    'They are high and low.',
    'Try the crops, the farmyard and the aqueduct. The arrows stay over what is left.',
  ],
  glasshouse: [
    'You cannot be on the plate and at the door. What else here weighs something?',
    'A stray sleeps where it is caught. Drive one into the plate’s corner, and catch it there.',
  ],
};

export const hints: Hint[] = Object.entries(HINTS).flatMap(([stage, texts]) =>
  texts.map((text) => ({ text, when: during[stage] })),
);
