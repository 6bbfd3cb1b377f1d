import type { Triple } from 'offcut';
import { course } from '../course';
import { chute, hint, hop, lane, on, pad, roll, type Piece } from '../track';

const GLOWING = { material: 'glow', color: '#ff4f87' } as const;
const dial = pad([0, 0, 14], 12);

/** Starts out to one side of the track, and swings across it. */
function pendulum(z: number, side: number): Piece {
  const position: Triple = [4.8 * side, 2.8, z];
  const joint = { type: 'rope', at: [0, 9.2, z] } as const;
  return {
    prefab: 'ball',
    position,
    size: [2, 2, 2],
    body: { mass: 150 },
    joint,
    renderable: { ...GLOWING, shape: 'ball' },
  };
}

export default course({
  name: 'Clockwork',
  color: '#62c8ff',
  sky: { zenith: '#0d0b33', horizon: '#53379b', ground: '#1a1450', clouds: 0.2, stars: 1 },
  sun: { yaw: 160, pitch: 50, color: '#c4d0ff', intensity: 0.7 },
  ambient: { above: '#8a8ae0', below: '#5a3f9a' },
  soundtrack: { music: 'night' },
  medals: { gold: 34, silver: 60 },
  sections: [
    {
      pieces: [
        hint([0, 0, 1], 'Follow the hand round, or {jump} over it'),
        lane([0, 0, 3], [0, 0, 8], 2.5),
        dial,
        on(dial, { prefab: 'rail', size: [11.5, 0.6, 0.4], spin: [0, 45, 0], renderable: GLOWING }),
        on(dial, { prefab: 'bumper' }),
        lane([0, 0, 20], [0, 0, 25], 2.5),
      ],
      gems: [
        [-4, 0, 10.5],
        [-4, 0, 17.5],
        [4, 0, 17.5],
        [4, 0, 10.5],
      ],
      gate: [0, 0, 25],
      steps: [
        roll([0, 0, 8.5], 4),
        roll([-3.6, 0, 10.8], 3),
        roll([-3.6, 0, 17.2], 3),
        roll([3.6, 0, 17.2], 3.2),
        roll([3.6, 0, 10.8], 3.2),
        roll([-3, 0, 11], 3),
        roll([-3, 0, 17], 3),
        roll([0, 0, 19.5], 3),
      ],
    },
    {
      pieces: [lane([0, 0, 35], [0, 0, 62], 2.5), pendulum(41, 1), pendulum(48, -1), pendulum(55, 1)],
      gems: [
        [0, 0, 44.5],
        [0, 0, 51.5],
        [0, 0, 58.5],
      ],
      gate: [0, 0, 62],
      steps: [roll([0, 0, 60], 6)],
    },
    {
      pieces: [
        hint([0, 0, 71], 'Hop from step to step, and {brake} as you land'),
        pad([0, 0, 77], 4, 5),
        pad([-3, 0.6, 84], 4, 5),
        pad([0, 1.2, 91], 4, 5),
        ...chute([0, 1.2, 96], [0, -7, 120], 2.5),
      ],
      gems: [
        [0, 0, 77],
        [-3, 0.6, 84],
        [0, 1.2, 91],
        [0, -3.6, 110],
      ],
      gate: [0, -7, 120],
      steps: [
        roll([0, 0, 71.8], 5),
        hop([0, 0, 76.5], 5),
        roll([-0.8, 0, 79.3], 5),
        hop([-2.7, 0.6, 83.5], 5),
        roll([-2.2, 0.6, 86.3], 5),
        hop([-0.3, 1.2, 90.5], 5),
        roll([0, 1.2, 93.3], 5),
        hop([0, 0, 100], 6),
        roll([0, -7, 120], 10),
      ],
    },
  ],
});
