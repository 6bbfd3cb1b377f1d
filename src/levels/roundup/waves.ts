import type { Condition } from '../../components/condition';
import type { Triple } from '../../math/vector';
import { at, box, type Piece } from '../kit/boxes';
import type { Plot } from '../kit/country';
import type { Route } from '../route';
import { FARMYARD, FIELD, PADDOCK } from './plan';

/** Each wave's strays. The drone's 8 m/s outruns them all, but the last have to be led. */
export const breeds = {
  dawdler: { extends: 'stray', size: [1.2, 0.6, 1.2], stray: { slowest: 0.6, fastest: 1.1 } },
  scuttler: { extends: 'stray', size: [1.1, 0.55, 1.1], stray: { slowest: 1.4, fastest: 2.4 } },
  bolter: { extends: 'stray', stray: { slowest: 2.8, fastest: 4.4 } },
} as const;

export const START: Triple = [0, 1.7, -6.8];

interface Wave {
  title: string;
  objective: string;
  plot: Plot;
  /** Strays come faster than they can be caught, so that a streak never waits for one. */
  spawner: { prefab: keyof typeof breeds; limit: number; period: number };
  restart: Triple;
}

const WAVES: readonly Wave[] = [
  {
    title: 'The Paddock',
    objective: 'Catch the 8 strays in the paddock',
    plot: PADDOCK,
    spawner: { prefab: 'dawdler', limit: 8, period: 0.6 },
    restart: START,
  },
  {
    title: 'The Farmyard',
    objective: 'Catch the 16 strays round the barn',
    plot: FARMYARD,
    spawner: { prefab: 'scuttler', limit: 16, period: 0.35 },
    restart: [0, 2.2, 17],
  },
  {
    title: 'The Stampede',
    objective: 'Catch the last 26, all over the field',
    plot: { x: [-27, 27], z: [24, FIELD.z[1] - 1] },
    spawner: { prefab: 'bolter', limit: 26, period: 0.2 },
    restart: [0, 2.2, 50],
  },
];

/** The flag `wave n` is set once that wave is caught. A restart keeps it, so the wave does not return. */
export function during(wave: number): string[] {
  return wave === 1 ? ['!wave 1'] : [`wave ${wave - 1}`, `!wave ${wave}`];
}

function everywhere(when: Condition): Pick<Piece, 'volume'> {
  return { volume: { everywhere: true, when } };
}

function say(text: string, { x, z }: Plot, when: Condition, y = 40): Piece {
  return box('prompt', x, [0, y], z, { prompt: { text }, volume: { when } });
}

const WIDE = [-70, 70] as const;
const OFF_LIMITS = 'Nothing out here but scenery. The strays keep inside the hedge.';

const prompts: Piece[] = [
  say('The cleaners have got out. {look} to look, {move} to fly where you look.', { x: WIDE, z: [-30, 0] }, during(1)),
  say('Bump into one. They only want attention.', { x: WIDE, z: [0, 9] }, during(1)),
  say('Catch the next one quickly, and a streak builds.', { x: WIDE, z: [9, 24] }, during(1)),
  say('More in the farmyard. {up} to rise, {down} to duck under things.', { x: WIDE, z: [-30, 29] }, during(2)),
  say('These have had coffee. {faster} for more speed, {slower} for less.', { x: WIDE, z: [-30, 110] }, [
    ...during(3),
    '!told',
  ]),
  // The tip stays until the drone first reaches the crops.
  box('trigger', WIDE, [0, 40], [60, 110], { trigger: { sets: 'told' }, volume: { when: during(3) } }),
  say(OFF_LIMITS, { x: [-70, -36], z: [-30, 110] }, '!won'),
  say(OFF_LIMITS, { x: [36, 70], z: [-30, 110] }, '!won'),
  say(OFF_LIMITS, { x: WIDE, z: [-30, -11] }, '!won'),
  say('The Watch House can wait. Strays first.', { x: WIDE, z: [82, 110] }, '!won'),
];

export const waves: Piece[] = [
  ...WAVES.flatMap(({ title, objective, plot, spawner, restart }, i) => [
    at('checkpoint', restart, [1, 1, 1], {
      name: `wave ${i + 1}`,
      ...everywhere(during(i + 1)),
      checkpoint: { title, objective, flags: WAVES.slice(0, i).map((_, past) => `wave ${past + 1}`) },
    }),
    box('stray-spawner', plot.x, [-0.5, 0.5], plot.z, {
      spawner: { ...spawner, when: during(i + 1), sets: `wave ${i + 1}` },
    }),
  ]),
  at('goal', [0, 1, FIELD.z[1]], [1, 1, 1], { ...everywhere(`wave ${WAVES.length}`), renderable: null }),
  ...prompts,
];

export const route: Route = [
  {
    from: 'wave 1',
    steps: [
      { do: 'look', at: [0, 1, 14], seconds: 1.5 },
      { do: 'chase', until: 'wave 1' },
    ],
  },
  {
    from: 'wave 2',
    steps: [
      { do: 'go', to: [0, 1.8, 25], within: 2.5 },
      { do: 'chase', until: 'wave 2' },
    ],
  },
  { from: 'wave 3', steps: [{ do: 'chase', until: 'won' }] },
];
