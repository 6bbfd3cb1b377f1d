import type { Level } from '../document/level';
import { defineGame, type LevelEntry, type Levels } from '../rules/game-definition';
import { GAME_ID } from './id';
import { LISTING } from './listing';

/** A set is one download, so the next trial is always at hand. */
function trials(
  listed: Readonly<Record<string, Omit<LevelEntry, 'load'>>>,
  fetch: () => Promise<{ default: Readonly<Record<string, Level>> }>,
): { hasExtras: true; levels: Levels } {
  const entries = Object.entries(listed).map(([id, figures]): [string, LevelEntry] => [
    id,
    { ...figures, load: async () => ({ default: (await fetch()).default[id] }) },
  ]);
  return { hasExtras: true, levels: Object.fromEntries(entries) };
}

export const OFFCUT = defineGame({
  id: GAME_ID,
  title: 'Offcut',
  tagline: 'Surplus to requirements. Leaving anyway.',
  loadingLabel: 'Starting the belts',
  color: '#e0a560',
  words: { level: 'chapter', won: 'Onward', lost: 'Scrapped', error: 'Out of order' },
  opensLevels: true,
  migratesSharedStorage: true,
  views: () => import(/* webpackChunkName: "story" */ './views'),
  levels: {
    works: { ...LISTING.story.works, load: () => import('../levels/works') },
    yard: { ...LISTING.story.yard, load: () => import('../levels/yard') },
    roundup: { ...LISTING.story.roundup, load: () => import('../levels/roundup') },
    watchhouse: { ...LISTING.story.watchhouse, load: () => import('../levels/watchhouse') },
    skyline: { ...LISTING.story.skyline, load: () => import('../levels/skyline') },
    swarm: {
      name: 'Swarm',
      isFreePlay: true,
      counts: {
        label: 'Strays',
        options: [1000, 10_000, 25_000, 50_000, 100_000],
        of: (level) => level.entities.reduce((sum, { spawner }) => sum + (spawner?.limit ?? 0), 0),
      },
      load: async (count = 10_000) => ({ default: (await import('../levels/swarm')).swarm(count) }),
    },
    flight: { name: 'Free Flight', isFreePlay: true, load: () => import('../levels/skyline/flight') },
    workshop: { name: 'Workshop', isFreePlay: true, load: () => import('../levels/workshop') },
  },
  sets: {
    weight: {
      name: 'Weight',
      about: 'Everything leans on something',
      color: '#f0b45a',
      ...trials(LISTING.weight, () => import('../levels/trials/weight')),
    },
    magnet: {
      name: 'Magnet',
      about: 'The floor is optional',
      color: '#7cc0ff',
      ...trials(LISTING.magnet, () => import('../levels/trials/magnet')),
    },
    relay: {
      name: 'Relay',
      about: 'One offcut, several machines',
      color: '#7fd1b0',
      ...trials(LISTING.relay, () => import('../levels/trials/relay')),
    },
    echo: {
      name: 'Echo',
      about: 'Help from your earlier selves',
      color: '#c3a8f0',
      ...trials(LISTING.echo, () => import('../levels/trials/echo')),
    },
    rush: {
      name: 'Rush',
      about: 'Think later',
      color: '#f59a80',
      ...trials(LISTING.rush, () => import('../levels/trials/rush')),
    },
  },
});
