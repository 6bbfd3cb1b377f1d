import { defineGame } from '../rules/game-definition';
import { GAME_ID } from './id';

export const OFFCUT = defineGame({
  id: GAME_ID,
  title: 'Offcut',
  tagline: 'Surplus to requirements. Leaving anyway.',
  loadingLabel: 'Starting the belts',
  color: '#e0a560',
  words: { level: 'chapter', won: 'Onward', lost: 'Scrapped', error: 'Out of order' },
  opensLevels: true,
  migratesSharedStorage: true,
  views: () => import(/* webpackChunkName: "engine" */ './views'),
  levels: {
    works: {
      name: 'The Works',
      set: 'story',
      routeTicks: 6943,
      checksum: '5a170626',
      load: () => import('../levels/works'),
    },
    yard: {
      name: 'The Yard',
      set: 'story',
      routeTicks: 7037,
      checksum: 'e30862b9',
      load: () => import('../levels/yard'),
    },
    roundup: {
      name: 'Round-Up',
      set: 'story',
      routeTicks: 8400,
      checksum: '68cb7dd2',
      load: () => import('../levels/roundup'),
    },
    watchhouse: {
      name: 'The Watch House',
      set: 'story',
      routeTicks: 6622,
      checksum: '5a1a4c36',
      load: () => import('../levels/watchhouse'),
    },
    skyline: {
      name: 'Skyline',
      set: 'story',
      routeTicks: 8961,
      checksum: '392aebab',
      load: () => import('../levels/skyline'),
    },
    swarm: {
      name: 'Swarm',
      set: 'free',
      counts: {
        label: 'Strays',
        options: [1000, 10_000, 25_000, 50_000, 100_000],
        of: (level) => level.entities.reduce((sum, { spawner }) => sum + (spawner?.limit ?? 0), 0),
      },
      load: async (count = 10_000) => ({ default: (await import('../levels/swarm')).swarm(count) }),
    },
    flight: { name: 'Free Flight', set: 'free', load: () => import('../levels/skyline/flight') },
    workshop: { name: 'Workshop', set: 'free', load: () => import('../levels/workshop') },
  },
});
