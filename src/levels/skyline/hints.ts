import type { Hint } from '../../document/level';
import { GATES, whileNext } from './gates';

/** By the gate that they lead to: a nudge, and then the idea. */
const HINTS: Record<string, readonly string[]> = {
  bank: ['That is a tight turn for this speed.', 'Slower turns are tighter. Brake with {back} first.'],
  'stone bridge': [
    'The gate is lower than the street.',
    'Drop to the river early. Scrapes are free, and the water only slows you.',
  ],
  viaduct: [
    'Green marks a shortcut.',
    'The slot is narrower than the ship is wide. Hold {roll-left} and go through on your side.',
  ],
  tunnel: ['There is a shop in the way.', 'Go over it, or through the green arcade. Then drop to the tunnel.'],
  arches: ['The clock tower is the long way round.', 'Cut the corner through the green frame on the crane.'],
  climb: ['The gates wind round the Spire.', 'Keep it on your left, and keep climbing.'],
  toll: [
    'The doors were open a moment ago. Follow the cable.',
    'Each pass through the striped frame flips the doors. With them open, go round it.',
  ],
};

const ANY_GATE = [
  'The next gate is the brightest ring.',
  'Look at it, and the ship follows. It counts only from the front.',
];

export const hints: Hint[] = GATES.flatMap(({ name }) =>
  (name in HINTS ? HINTS[name] : ANY_GATE).map((text) => ({ text, when: whileNext(name) })),
);
