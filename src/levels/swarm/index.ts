import { at, box } from '../kit/boxes';
import { SUNSET } from '../kit/skies';
import { defineLevel, type Level } from '../../document/level';
import type { Route } from '../../document/route';
import { land } from './land';

/** Field area for each stray, in square metres. */
const AREA_PER_STRAY = 10;

/** The title screen's demo: down among them, through the barn, up for the view, and down again. */
const route: Route = [
  {
    steps: [
      { do: 'look', at: [0, 1, 30], seconds: 1 },
      { do: 'chase', seconds: 6 },
      { do: 'go', to: [0, 2, 20], within: 2.5 },
      { do: 'go', to: [0, 2, 39], within: 2.5 },
      { do: 'chase', seconds: 6 },
      { do: 'go', to: [18, 12, 40], within: 3 },
      { do: 'go', to: [0, 5, 0], within: 3 },
      { do: 'chase', seconds: 10 },
    ],
  },
];

/** Free play among `count` strays, on a square field that grows to hold them. */
export function swarm(count: number): Level {
  const side = Math.round(Math.sqrt(count * AREA_PER_STRAY));
  return defineLevel({
    format: 1,
    name: 'Swarm',
    soundtrack: { music: 'sunset', ambience: 'field' },
    ...SUNSET,
    scenery: { coarse: true },
    camera: { fov: 72, far: 2400 },
    entities: [
      // Strays are dense here, so a streak is made harder to keep.
      { prefab: 'drone', name: 'player', position: [0, 5, -10], pitch: -12, tally: { window: 1.5 } },
      at('stray-spawner', [0, 0, 0], [side, 1, side], { spawner: { limit: count, initial: count } }),
      box('prompt', [-6, 6], [3, 9], [-16, -4], {
        prompt: { text: 'Nobody expects you to catch them all. {faster} and {slower} change speed.' },
      }),
      at('sound', [0, 3, 0], [1, 1, 1], { sound: { loop: 'birds' } }),
      ...land(side),
    ],
    route,
  });
}
