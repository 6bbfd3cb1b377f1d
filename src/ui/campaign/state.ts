export type Medal = 'gold' | 'silver' | 'bronze';

/** How the player has done in one chapter of the story. */
export interface Standing {
  id: string;
  /** `isFormer` marks a time that was set on an earlier layout of the chapter. A level may have no medals. */
  best: { seconds: number; medal: Medal | null; isFormer: boolean; rewound?: boolean } | null;
  /** There is a checkpoint to continue from. */
  started: boolean;
  /** It has been won, with a record or without. */
  finished: boolean;
}

/** On the won screen of a chapter: what the run earned, or why it could earn nothing. */
export type Verdict =
  | { medal: Medal | null; isBest: boolean; next: { medal: Medal; seconds: number } | null }
  | { medal: null; spoiled: readonly string[] };

/** The game's own words on its ending. */
export interface EndingText {
  line?: string;
  /** What the sum of the levels' times is called. */
  total?: string;
  /** Names, by their heading. */
  credits?: Readonly<Record<string, string>>;
}

export interface CampaignState {
  standings: readonly Standing[];
  verdict: Verdict | null;
  /** Where Continue leads in the chapter on the screen. */
  destination: string;
}

export const NO_CAMPAIGN: Readonly<CampaignState> = { standings: [], verdict: null, destination: '' };

/** The first three are of the chapter on the screen. */
export interface CampaignActions {
  resume(this: void): void;
  raceBest(this: void): void;
  watchBest(this: void): void;
  skipScene(this: void): void;
  exportAll(this: void): void;
  importAll(this: void, file: File): void;
}
