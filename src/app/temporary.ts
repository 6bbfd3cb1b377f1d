// TEMPORARY: stands in for the game that the page will be handed. Nothing may import this in the end.
import { OFFCUT } from '../game';
import { resolveGame } from '../mechanics/stock';
import type { ListedLevel } from '../rules/game-definition';

export const GAME = resolveGame(OFFCUT);
export const CHAPTERS = GAME.levels;
export type StoryChapter = ListedLevel & { routeTicks: number; checksum: string };
export const STORY = CHAPTERS.filter((each): each is StoryChapter => each.set === 'story');
export const FIRST_LEVEL = CHAPTERS[0].id;
export const STOCK_PREFABS = GAME.rules.prefabs;
export const GENERATORS = GAME.rules.generators;
