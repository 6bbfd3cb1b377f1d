import type { Level } from '../document/level';

interface Chapter {
  id: string;
  /** The level's own name, known here so that menus need not load it. */
  name: string;
  /** It is no part of the story. */
  freePlay?: true;
  /** The ticks in which its route wins it, which its medal times derive from. Only the story has them. */
  routeTicks?: number;
  /** Of its level, which tells the records of this layout from those of earlier ones. Only the story has them. */
  checksum?: string;
  /** The numbers of strays that it can be loaded with. */
  counts?: readonly number[];
  /** Each is its own chunk, fetched when it is first played. */
  load(count?: number): Promise<{ default: Level }>;
}

/** The built-in levels, in the order of the story, and then free play. */
export const CHAPTERS: readonly Chapter[] = [
  { id: 'works', name: 'The Works', routeTicks: 4727, checksum: 'ee410ccd', load: () => import('./works') },
  { id: 'yard', name: 'The Yard', routeTicks: 6094, checksum: 'bf0958e0', load: () => import('./yard') },
  { id: 'roundup', name: 'Round-Up', routeTicks: 8430, checksum: '68cb7dd2', load: () => import('./roundup') },
  {
    id: 'watchhouse',
    name: 'The Watch House',
    routeTicks: 6589,
    checksum: '624075ba',
    load: () => import('./watchhouse'),
  },
  { id: 'skyline', name: 'Skyline', routeTicks: 8948, checksum: '392aebab', load: () => import('./skyline') },
  {
    id: 'swarm',
    name: 'Swarm',
    freePlay: true,
    counts: [1000, 10_000, 25_000, 50_000, 100_000],
    load: async (count = 10_000) => ({ default: (await import('./swarm')).swarm(count) }),
  },
  { id: 'flight', name: 'Free Flight', freePlay: true, load: () => import('./skyline/flight') },
  { id: 'workshop', name: 'Workshop', freePlay: true, load: () => import('./workshop') },
];

export type StoryChapter = Chapter & { routeTicks: number; checksum: string };
export const STORY = CHAPTERS.filter((chapter): chapter is StoryChapter => chapter.routeTicks !== undefined);

export const LEVEL_IDS: readonly string[] = CHAPTERS.map(({ id }) => id);
export const FIRST_LEVEL = LEVEL_IDS[0];

export async function loadBuiltIn(id: string): Promise<Level | undefined> {
  return (await CHAPTERS.find((chapter) => chapter.id === id)?.load())?.default;
}
