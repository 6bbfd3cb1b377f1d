import type { Level } from './level';

interface Chapter {
  id: string;
  /** The level's own name, known here so that menus need not load it. */
  name: string;
  /** Each is its own chunk, fetched when it is first played. */
  load(): Promise<{ default: Level }>;
}

/** The built-in levels, in the order of the story. */
export const CHAPTERS: readonly Chapter[] = [
  { id: 'works', name: 'The Works', load: () => import('./works') },
  { id: 'watchhouse', name: 'The Watch House', load: () => import('./watchhouse') },
];

export const LEVEL_IDS: readonly string[] = CHAPTERS.map(({ id }) => id);
export const FIRST_LEVEL = LEVEL_IDS[0];

export async function loadBuiltIn(id: string): Promise<Level | undefined> {
  return (await CHAPTERS.find((chapter) => chapter.id === id)?.load())?.default;
}
