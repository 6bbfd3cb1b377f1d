/** The best first. */
export const MEDALS = ['platinum', 'gold', 'silver', 'bronze'] as const;

export type Medal = (typeof MEDALS)[number];

/** The seconds within which each medal is won. Any slower finish is bronze. */
export interface MedalTimes {
  readonly platinum?: number;
  readonly gold: number;
  readonly silver: number;
}
