import { around } from '../kit/boxes';
import type { Step } from '../../document/route';
import { PADDOCK, START, TUNNELS } from './plan';
import { say, type WaveStage } from './stage';

// Wave 1 teaches flying: in the open, and then low through straight tunnels.

const paddock: WaveStage = {
  name: 'paddock',
  title: 'The Paddock',
  objective: 'Catch the 5 strays in the paddock',
  restart: START,
  view: 0,
  herds: [{ breed: 'dawdler', count: 5, plot: PADDOCK }],
  extras: (during) => [say('{look} to look, {move} to fly.', { x: [-70, 70], z: [-30, 4] }, during)],
  steps: [
    { do: 'look', at: [0, 1, 14], seconds: 1.5 },
    { do: 'chase', until: 'paddock' },
  ],
};

/** The route snakes through them, so every other one is entered from the far end. */
function tunnelEnds(tunnel: number): number[] {
  const ends = [TUNNELS.along[0] - 2.2, TUNNELS.along[1] + 2.2];
  return tunnel % 2 ? ends.reverse() : ends;
}

const tunnels: WaveStage = {
  name: 'tunnels',
  title: 'The Seed Tunnels',
  objective: 'Clear the 3 seed tunnels',
  tip: '{down} to sink, {up} to rise.',
  restart: [-14, 3.2, -2],
  view: -25,
  herds: TUNNELS.xs.map((x, i) => ({
    breed: 'weeder',
    count: i === 0 ? 1 : 2,
    plot: { x: around(x, 1.7), z: [TUNNELS.along[0] + 1, TUNNELS.along[1] - 1] },
    arrow: [x, 3.3, tunnelEnds(i)[0] + (i % 2 ? -2 : 2)],
  })),
  steps: TUNNELS.xs.flatMap((x, i): Step[] => [
    ...(i === 0 ? [{ do: 'go', to: [-13, 2.2, 2.5], within: 1.5 } as const] : []),
    { do: 'go', to: [x, 0.8, tunnelEnds(i)[0]], within: 0.8 },
    { do: 'chase', until: `tunnels ${i + 1}` },
    { do: 'go', to: [x, 0.8, tunnelEnds(i)[1]], within: 1 },
  ]),
};

export const wave1: WaveStage[] = [paddock, tunnels];
