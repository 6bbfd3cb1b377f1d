import { banner, defineView, gauge, readout } from 'offcut/views';
import type { World } from 'offcut';
import { camera } from './camera';
import { TWIRL } from './hero';
import { meshes } from './meshes';
import { shapes } from './shapes';
import { sounds } from './sounds';

// Icons are SVG paths on a 24 × 24 grid.
const HEART = 'M12 20C4 14 3 11 3 8.5a4.5 4.5 0 0 1 9-1a4.5 4.5 0 0 1 9 1C21 11 20 14 12 20Z';
const SPIRAL = 'M12 12a2 2 0 0 1 4 0a4 4 0 0 1-8 0a6 6 0 0 1 12 0a8 8 0 0 1-16 0';
const FLAKE = 'M12 3v18M4.2 7.5l15.6 9M19.8 7.5l-15.6 9';

/** Those on the ice, and those still to come in this wave. */
function robotsLeft(world: World): number {
  const { foes, sent } = world.columns.wave;
  const toCome = world
    .having('wave')
    .slice(0, 1)
    .map((id) => foes[id].slice(sent[id]).replaceAll(' ', ''));
  return world.having('foe').length + toCome.join('').length;
}

const screen = defineView({
  camera,
  controls: {
    penguin: {
      actions: { fire: 'Throw', twirl: 'Twirl' },
      armed: true,
      touch: [
        { action: 'fire', label: 'Throw', icon: FLAKE },
        { action: 'twirl', label: 'Twirl', icon: SPIRAL },
      ],
    },
  },
  hud: [
    gauge({
      label: 'Energy',
      icon: HEART,
      color: '#f0364a',
      read: ({ world, player }) => world.columns.hero.energy[player],
    }),
    gauge({
      label: 'Twirl',
      icon: SPIRAL,
      control: 'twirl',
      read: ({ world, player }) => 1 - world.columns.hero.dizzy[player] / TWIRL.period,
    }),
    readout({ label: 'Waves left', read: ({ world }) => world.having('wave').length }),
    readout({ label: 'Robots', read: ({ world }) => robotsLeft(world) }),
    readout({
      label: 'Triple throw',
      read: ({ world, player }) => Math.ceil(world.columns.hero.fed[player]) || undefined,
    }),
    banner({ read: ({ world }) => world.columns.wave.title[world.having('wave')[0]] }),
  ],
  results: ({ world }) => [{ label: 'Bumps', value: world.columns.hero.bumps[world.having('hero')[0]] }],
  effects: { snowfall: { color: '#ffffff', size: 0.07, life: 5, speed: 0.6, gravity: 1.5 } },
  particles: {
    splatted: { color: '#ffffff', size: [0.3, 0.08], life: 0.5, speed: 4, rise: 2, gravity: 10, count: 12 },
    snowedIn: { color: '#ffffff', size: [0.7, 0.1], speed: 6, rise: 4, gravity: 9, drag: 2, count: 36 },
    twirled: { color: '#d5f3ff', size: [0.5, 0.1], life: 0.5, speed: 7, drag: 3, count: 30 },
    hatched: { color: '#dde3ee', size: [0.5, 1], life: 0.6, speed: 2, rise: 3, count: 10 },
    popped: { color: '#ff8fd8', life: 0.35, speed: 4, count: 10 },
    bumped: { color: '#ffd23c', glow: true, size: [0.4, 0.1], speed: 6, rise: 3, count: 24 },
    won: { color: ['#ffd23c', '#ff4fc3', '#7dffd0'], glow: true, size: 0.16, life: 2, speed: 14, rise: 8, count: 200 },
    treated: { color: ['#ffd23c', '#f0364a'], glow: true, rise: 4, count: 30 },
  },
});

export default [screen, shapes, sounds, meshes];
