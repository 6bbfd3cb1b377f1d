import type { Names } from '../ecs/registry';
import { defineMechanic } from '../rules/mechanic';

const MUSIC = [
  'morning',
  'afternoon',
  'sunset',
  'night',
  'dawn',
  'quarry',
  'foundry',
  'depot',
  'snowfield',
  'speedway',
] as const;
const AMBIENCES = ['factory', 'garden', 'field', 'watch', 'city'] as const;

declare module '../ecs/registry' {
  interface Music extends Names<typeof MUSIC> {}
  interface Ambiences extends Names<typeof AMBIENCES> {}
}

/** The music and the ambiences that a level's `soundtrack` may name. */
export const soundtracks = defineMechanic({ music: MUSIC, ambiences: AMBIENCES });
