import type { SoundView } from '../audio/view';
import { DEFAULT_WORDS } from '../document/menu-words';
import type { Contents } from '../rules/contents';
import type { ResolvedGame } from '../rules/game-definition';
import { readableAccent } from '../ui/accent';
import type { UiState } from '../ui/state';

/** What the menus say of a game before any more of it has arrived. What it leaves out keeps its default. */
export function describeGame(game: ResolvedGame): Partial<UiState> {
  const { title, tagline, loadingLabel, color, words, opensLevels } = game;
  const word = (name: keyof typeof DEFAULT_WORDS): string => words?.[name] ?? DEFAULT_WORDS[name];
  return {
    ...{ title, tagline, loadingLabel, opensLevels },
    accent: color === undefined ? undefined : readableAccent(color),
    words: { level: word('level'), won: word('won'), lost: word('lost'), error: word('error') },
  };
}

export function hasSpeech(views: readonly SoundView[], contents?: Contents): boolean {
  return views
    .filter(({ speakers }) => !speakers || !contents || speakers.some((name) => contents.components.has(name)))
    .flatMap(({ sounds = {} }) => Object.values(sounds))
    .some((sound) => typeof sound === 'object' && sound.channel === 'speech');
}
