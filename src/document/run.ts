/** The inputs of a run from the start of a level, which is all that it takes to play it again. */
export interface Run {
  /** Left out, it is the default. */
  readonly seed?: number;
  readonly ticks: number;
  /** A packed series for each part of an intent, as in a replay. */
  readonly inputs: Readonly<Record<'right' | 'forward' | 'yaw' | 'pitch' | 'held', string>>;
}
