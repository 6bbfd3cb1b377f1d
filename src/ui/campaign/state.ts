import type { Medal, MedalTimes } from '../../document/medals';

/** How the player has done in a chapter or a trial. */
export interface Standing {
  id: string;
  /** `isFormer` marks a time that was set on an earlier layout of the chapter. A level may have no medals. */
  best: { seconds: number; medal: Medal | null; isFormer: boolean; rewound?: boolean } | null;
  /** There is a checkpoint to continue from. */
  started: boolean;
  /** It has been won, with a record or without. */
  finished: boolean;
  /** It has been won with its extra. */
  hasExtra: boolean;
}

export interface MapTrial {
  id: string;
  name: string;
  picture?: string;
  times?: MedalTimes;
}

export interface MapSet {
  name: string;
  about: string;
  color?: string;
  hasExtras: boolean;
  trials: readonly MapTrial[];
}

export interface MapProps {
  sets: readonly MapSet[];
  standings: readonly Standing[];
  /** The id of the trial that was played last. */
  current: string | undefined;
  actions: Pick<CampaignActions, 'playTrial' | 'closeMap'>;
}

/** On the won screen of a chapter or a trial: what the run earned, or why it could earn nothing. */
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
  openMap(this: void): void;
  closeMap(this: void): void;
  playTrial(this: void, id: string): void;
  skipScene(this: void): void;
  exportAll(this: void): void;
  importAll(this: void, file: File): void;
}
