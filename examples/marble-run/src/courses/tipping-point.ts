import type { Triple } from 'offcut';
import { course } from '../course';
import { chute, hint, hop, lane, pad, roll, type Piece } from '../track';

/** A plank that tips along the track, or across it. Its spring brings it level again. */
function seesaw(middle: Triple, width: number, axis: Triple): Piece {
  const joint = { type: 'hinge', axis, min: -12, max: 12, stiffness: 25, damping: 0.7 } as const;
  return { ...pad(middle, width, 10), body: { mass: 30 }, joint, renderable: { color: '#ff7a66' } };
}

export default course({
  name: 'Tipping Point',
  color: '#6f9bff',
  sky: { zenith: '#2aa7d9', horizon: '#e4fff3', ground: '#7fd6d2' },
  sun: { yaw: 220, pitch: 50 },
  soundtrack: { music: 'afternoon' },
  medals: { gold: 33, silver: 55 },
  sections: [
    {
      pieces: [
        hint([0, 0, 1], 'Red planks tip under your weight'),
        lane([0, 0, 3], [0, 0, 7], 3),
        seesaw([0, 0, 12.2], 3, [1, 0, 0]),
        lane([0, -1.2, 17.4], [0, -1.2, 22], 4),
        seesaw([0, -1.3, 27.2], 5, [0, 0, 1]),
      ],
      gems: [
        [0, 0, 12],
        [1.6, -1.5, 25],
        [-1.6, -1.5, 29.5],
      ],
      gate: [0, -1.9, 32.4],
      steps: [
        roll([0, 0, 12], 6),
        roll([0, -1.2, 20], 5),
        roll([1, -1.3, 25], 4),
        roll([-1, -1.3, 29.5], 4),
        roll([0, -2, 34], 4),
      ],
    },
    {
      pieces: [
        hint([0, -1.9, 41], 'Roll onto the lift, and hold {brake} to stay on'),
        {
          prefab: 'lift',
          name: 'lift',
          position: [0, -2.2, 44.5],
          size: [4, 0.5, 4],
          lift: { travel: [0, 6, 0], period: 7 },
        },
        lane([0, 3.7, 46.6], [0, 3.7, 53], 3),
        lane([-1.5, 3.7, 54], [9, 3.7, 54], 2),
        lane([8, 3.7, 55], [8, 2, 66], 2),
      ],
      gems: [
        [0, 2, 44.5],
        [0, 3.7, 53.5],
        [8, 3.7, 54],
        [8, 2.6, 62],
      ],
      gate: [8, 2, 66],
      steps: [
        roll([0, -1.9, 41.3]),
        { do: 'wait', target: 'lift', near: [0, -2.2, 44.5], within: 0.5 },
        roll([0, -1.9, 44], 4),
        roll([0, -1.9, 44.5]),
        { do: 'wait', target: 'lift', near: [0, 3.8, 44.5], within: 0.6 },
        roll([0, 3.7, 50], 5),
        roll([0, 3.7, 53.7], 3),
        roll([5, 3.7, 54], 5),
        roll([7.7, 3.7, 54], 3),
        roll([8, 3.7, 57], 3),
        roll([8, 2, 66], 6),
      ],
    },
    {
      pieces: [
        hint([8, 2, 75], 'Full speed ahead, and {jump} at the lip'),
        ...chute([8, 2, 76], [8, -4, 96], 3),
        ...chute([8, -4, 96], [8, -4, 99], 3),
        ...chute([8, -4, 99], [8, -3.4, 103], 3),
        ...chute([8, -6, 110], [8, -7, 134], 6),
      ],
      gems: [
        [8, -1, 86],
        [8, -4, 98],
        [8, -6.8, 130],
      ],
      gate: [8, -7, 134],
      steps: [roll([8, -3.5, 102], 12), hop([8, -7, 130], 10)],
    },
  ],
});
