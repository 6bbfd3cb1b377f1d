import type { Triple } from 'offcut';
import { course } from '../course';
import { box, hint, lane, on, pad, roll, type Piece } from '../track';

function launchPad(middle: Triple, velocity: Triple): Piece[] {
  const floor = pad(middle, 6);
  return [floor, on(floor, { prefab: 'launcher', size: [3, 0.1, 3], launcher: { velocity } })];
}

/** Blows across the track for 8 m, toward the left if `force` is positive. */
function gust(z: number, force: number): Piece {
  return box({ prefab: 'wind', wind: { force: [force, 0, 0] } }, [-6, 6], [0, 3], [z, z + 8]);
}

export default course({
  name: 'Crosswind',
  color: '#ff8fa8',
  sky: { zenith: '#5a55c9', horizon: '#ffc48f', ground: '#7a4a9e' },
  sun: { yaw: 110, pitch: 25, color: '#ffc890' },
  ambient: { above: '#e0d0f5', below: '#f0b0b0' },
  soundtrack: { music: 'sunset' },
  medals: { gold: 22, silver: 40 },
  sections: [
    {
      pieces: [
        hint([0, 0, 1], 'Steer into the wind'),
        lane([0, 0, 3], [0, 0, 36], 3.5),
        gust(7, 50),
        gust(16, -65),
        gust(25, 80),
      ],
      gems: [
        [0, 0, 11],
        [0, 0, 20],
        [0, 0, 29],
      ],
      gate: [0, 0, 36],
      steps: [roll([-0.3, 0, 11], 6), roll([0.3, 0, 20], 6), roll([-0.3, 0, 29], 6), roll([0, 0, 36], 6)],
    },
    {
      pieces: [
        hint([0, 0, 45], 'Let go of the controls, and the launchers do the rest'),
        ...launchPad([0, 0, 49], [0, 14, 10]),
        ...launchPad([0, 2, 62], [-7, 14, 7]),
        ...launchPad([-10, 4, 71], [0, 16, 9]),
        pad([-10, 4, 88], 6, 12),
      ],
      gems: [
        [0, 5, 55],
        [-5.4, 7, 66.5],
        [-10, 10.6, 79],
      ],
      gate: [-10, 4, 94],
      steps: [roll([0, 0, 47.5], 5), roll([0, 2, 61], 10), roll([-9.5, 4, 70.5], 10), roll([-10, 4, 86], 9)],
    },
    {
      pieces: [
        hint([-10, 4, 103], 'Roll off the edge, and ride the updraught'),
        box({ prefab: 'wind', wind: { force: [0, 330, 0] } }, [-14, -6], [-4, 6], [104, 124]),
        lane([-10, 3, 124], [-10, 3, 132], 6),
      ],
      gems: [
        [-10, 6, 111],
        [-10, 5, 119],
      ],
      gate: [-10, 3, 132],
      steps: [roll([-10, 6, 111], 6), roll([-10, 6, 119], 6), roll([-10, 3, 130], 6)],
    },
  ],
});
