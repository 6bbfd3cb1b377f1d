export type MarkKind = 'checkpoint' | 'restart' | 'lost';

/** Something that happened, at a share of the way along a bar. */
export interface BarMark {
  kind: MarkKind;
  at: number;
}

/** While the game is being rewound. */
export interface RewindState {
  /** Seconds since the point that the rewind began from, and seconds that are left to rewind. */
  back: number;
  left: number;
  /** The present, from 0 for the earliest point to 1 for where the rewind began. */
  at: number;
  speed: number;
  /** Once it can go no further: whether that is the run's start, or only the oldest that is kept. */
  stop: 'start' | 'oldest' | null;
  marks: readonly BarMark[];
}
