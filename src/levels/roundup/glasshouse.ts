import { at, box, middle } from '../kit/boxes';
import { grown } from '../kit/country';
import { DOOR_FLAG } from './garden';
import { GARDEN, GLASSHOUSE, SCALES } from './plan';
import { everywhere, type WaveStage } from './stage';

// The door is open only while the plate is down, and a caught stray stays where it is. So one must be caught on the plate.

const INSIDE = grown(GLASSHOUSE, -0.7);
const DOORWAY = GLASSHOUSE.z[0];

export const glasshouse: WaveStage = {
  name: 'glasshouse',
  title: 'The Glasshouse',
  objective: 'Catch the last 5, outdoors and in',
  restart: [-7, 4.2, 80.5],
  view: 42,
  herds: [
    { breed: 'shy-stray', count: 2, plot: GARDEN, spread: 0.2 },
    { breed: 'timid', count: 3, plot: grown(GLASSHOUSE, -0.2), spread: 0.7, arrow: [0, 8.5, middle(GLASSHOUSE.z)] },
  ],
  extras: (during) => [
    // A drone that slips in while a stray is only passing over the plate must be able to get out.
    box('sensor', INSIDE.x, [0, 2.6], INSIDE.z, { sensor: { sets: DOOR_FLAG } }),
    at('delay', SCALES, [1, 1, 1], {
      delay: { when: [...during, 'glasshouse 1', '!glasshouse 2', `!${DOOR_FLAG}`], seconds: 1.5, sets: 'shut out' },
      renderable: null,
      cable: null,
    }),
    at('trigger', SCALES, [1, 1, 1], {
      ...everywhere(['shut out']),
      hazard: { cause: 'Both fast asleep, and the glasshouse still shut.' },
    }),
  ],
  steps: [
    { do: 'go', to: [-5, 8, 88], within: 2 },
    { do: 'herd', to: [SCALES[0] + 0.8, 0, SCALES[2] - 0.8], within: 2.4, until: 'glasshouse 1' },
    { do: 'go', to: [0, 1.3, DOORWAY - 2.5], within: 1 },
    { do: 'go', to: [0, 1.1, DOORWAY + 1], within: 0.8 },
    { do: 'chase', until: 'won' },
  ],
};
