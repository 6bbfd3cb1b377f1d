/**
 * Kinds of stray. The drone, at 8 m/s, is faster than all but the racers and the `shy-stray`. One with a `velocity` moves along that line.
 */
export const breeds = {
  dawdler: { extends: 'stray', size: [1.2, 0.6, 1.2], stray: { slowest: 0.6, fastest: 1.1 } },
  weeder: { extends: 'stray', velocity: [0, 0, 2] },
  scuttler: { extends: 'stray', size: [1.1, 0.55, 1.1], stray: { slowest: 1.4, fastest: 2.4 } },
  racer: { extends: 'stray', velocity: [9.5, 0, 0] },
  bolter: { extends: 'stray', stray: { slowest: 2.8, fastest: 4.4 } },
  timid: { extends: 'shy-stray', shy: { range: 6, speed: 5 } },
} as const;

export type Breed = keyof typeof breeds | 'shy-stray';
