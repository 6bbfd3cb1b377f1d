import { MEDALS, type Medal } from '../document/medals';
import type { Kept } from '../world/progress';
import type { PackedTrack } from './replay/track';

export const PROGRESS_FORMAT = 2;

/** Where Continue takes up a chapter. */
export interface Place {
  /** Counted from 0, or -1 for the start. `name` finds it again if the level's checkpoints have changed. */
  checkpoint: number;
  name: string;
  flags: readonly string[];
  kept?: Kept;
  ticks: number;
  restarts: number;
  /** Why the run may set no record. */
  spoiled: readonly string[];
  /** The run has used rewind. */
  rewound?: boolean;
  /** When it was reached, in milliseconds since 1970. */
  at: number;
  /** Where the player had been until then, so that the run's ghost covers the whole chapter. */
  track?: PackedTrack;
}

/** A best time. A time on one layout of a chapter says nothing about another, so each layout has its own. */
export interface ChapterRecord {
  chapter: string;
  /** Of the level as it was. */
  checksum: string;
  ticks: number;
  /** None in a level that has no medal times. */
  medal?: Medal;
  /** Its run used rewind, and so cannot have won platinum. */
  rewound?: boolean;
}

/** The faster run wins, except that one with rewind never beats platinum, nor an equal time without. */
export function isBetter(record: ChapterRecord, old: ChapterRecord | undefined): boolean {
  if (!old) return true;
  if (!record.rewound === !old.rewound) return record.ticks < old.ticks;
  const [clean, rewound] = record.rewound ? [old, record] : [record, old];
  return (clean.medal === 'platinum' || clean.ticks <= rewound.ticks) === (clean === record);
}

export function bestMedal(records: readonly (ChapterRecord | undefined)[]): Medal | undefined {
  return MEDALS.find((medal) => records.some((record) => record?.medal === medal));
}

/** Names a record and its run. */
export function recordKey({ chapter, checksum }: Pick<ChapterRecord, 'chapter' | 'checksum'>): string {
  return `${chapter}@${checksum}`;
}

/** By chapter id. Ids that this version does not know are kept. */
export interface StoryProgress {
  format: typeof PROGRESS_FORMAT;
  /** The chapter that the title screen opens on. */
  latest?: string;
  places: Readonly<Partial<Record<string, Place>>>;
  /** The chapters that have been won, with a record or without. */
  finished: readonly string[];
  /** A chapter's later layouts follow its earlier ones. */
  records: readonly ChapterRecord[];
  /** The levels that have been won with their extra. */
  extras?: readonly string[];
}

export const NO_STORY_PROGRESS: Readonly<StoryProgress> = {
  format: PROGRESS_FORMAT,
  places: {},
  finished: [],
  records: [],
};
