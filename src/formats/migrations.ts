// Upgrades of stored data to today's formats. The figures describe what was released, so they never change.
import type { Medal } from '../document/medals';
import type { Level } from '../document/level';
import type { ListedLevel } from '../rules/game-definition';
import type { CheckpointState } from '../world/progress';
import type { ChapterRecord, StoryProgress } from './progress-data';

export interface ProgressFormat1 extends Pick<StoryProgress, 'latest' | 'places'> {
  format: 1;
  /** Ticks, by chapter id. A chapter's second layout has `@2` after its id. */
  bests: Readonly<Record<string, number>>;
}

interface Layout extends Pick<ChapterRecord, 'chapter' | 'checksum'> {
  /** The seconds within which gold and silver were won. */
  medals: readonly [number, number];
}

/** Stands for the checksum of a layout that no release had. */
const UNKNOWN = 'unknown';

const LAYOUTS = new Map<string, Layout>([
  ['works', { chapter: 'works', checksum: 'ee410ccd', medals: [115, 240] }],
  ['yard', { chapter: 'yard', checksum: 'bf0958e0', medals: [145, 305] }],
  ['roundup', { chapter: 'roundup', checksum: UNKNOWN, medals: [90, 195] }],
  ['roundup@2', { chapter: 'roundup', checksum: '68cb7dd2', medals: [200, 425] }],
  ['watchhouse', { chapter: 'watchhouse', checksum: '624075ba', medals: [155, 330] }],
  ['skyline', { chapter: 'skyline', checksum: '392aebab', medals: [210, 450] }],
]);

function layoutOf(key: string): Layout {
  return LAYOUTS.get(key) ?? { chapter: key, checksum: UNKNOWN, medals: [0, 0] };
}

/** Today's key of a best run that went with progress of format 1. */
export function recordKeyOfFormat1(key: string): string {
  const { chapter, checksum } = layoutOf(key);
  return `${chapter}@${checksum}`;
}

export function upgradeProgress({ latest, places, bests }: ProgressFormat1): StoryProgress {
  const records = Object.entries(bests).map(([key, ticks]): ChapterRecord => {
    const { chapter, checksum, medals } = layoutOf(key);
    const medal: Medal = ticks <= 60 * medals[0] ? 'gold' : ticks <= 60 * medals[1] ? 'silver' : 'bronze';
    return { chapter, checksum, ticks, medal };
  });
  return {
    format: 2,
    latest,
    places: Object.fromEntries(Object.entries(places).map(([id, place]) => [id, place && upgradeKept(place)])),
    finished: [...new Set(records.map(({ chapter }) => chapter))],
    records,
  };
}

/** Version 0.1 had a checkpoint keep the score as a flag, such as `tally:3,9,2`. */
export function upgradeKept<Given extends CheckpointState>(progress: Given): Given {
  const found = progress.flags.map((flag) => /^tally:(\d{1,9}),(\d{1,9}),(\d{1,9})$/.exec(flag)).find(Boolean);
  if (!found) return progress;
  const [caught, score, best] = found.slice(1).map(Number);
  return {
    ...progress,
    flags: progress.flags.filter((flag) => flag !== found[0]),
    kept: { tally: [{ caught, score, best }] },
  };
}

/** The id of the game's level that a file is a save of. Version 0.1 stored none, and went by the level's name. */
export function levelIdOf(
  { level, save }: { level: Level; save?: { levelId?: string } },
  levels: readonly ListedLevel[],
): string | undefined {
  return save && (save.levelId ?? levels.find(({ name }) => name === level.name)?.id);
}
