import { course } from '../course';
import { chute, hint, hop, lane, on, pad, roll } from '../track';

const table = pad([-8, -4, 62], 12, 14);

export default course({
  name: 'First Roll',
  color: '#b794ff',
  sky: { zenith: '#3d9bf5', horizon: '#ffeede', ground: '#6aa5f0' },
  sun: { yaw: 140, pitch: 48 },
  soundtrack: { music: 'morning' },
  medals: { gold: 25, silver: 45 },
  sections: [
    {
      pieces: [
        hint([0, 0, 1], 'Roll with {move}. Gather every gem to open the gate'),
        ...chute([0, 0, 3], [0, -2, 17], 4),
        ...chute([0, -2, 17], [0, -2, 21], 4),
        ...chute([0, -2, 21], [0, -1, 27], 4),
        ...chute([0, -1, 27], [0, -3, 37], 4),
      ],
      gems: [
        [0, -1, 10],
        [1, -2, 19],
        [-1, -1, 27],
        [0, -2.4, 34],
      ],
      gate: [0, -3, 37],
      steps: [roll([0, -1, 10], 8), roll([0.5, -2, 19], 8), roll([-0.5, -1, 27], 7), roll([0, -3, 36], 7)],
    },
    {
      pieces: [
        hint([0, -3, 46], 'Hold {brake} to brake, and look round with {look}'),
        pad([-3, -3, 49], 12, 4),
        ...chute([-7, -3, 51], [-7, -4, 55], 4),
        table,
        ...[-3, 0, 3].map((dx) => on(table, { prefab: 'bumper' }, [dx, dx === 0 ? -2 : 2])),
      ],
      gems: [
        [-7, -3, 49],
        [-4, -4, 60],
        [-8, -4, 64],
        [-12, -4, 60],
      ],
      gate: [-8, -4, 69],
      steps: [
        roll([-1, -3, 48.5], 4),
        roll([-6.5, -3, 49.5], 5),
        roll([-7, -4, 55], 3),
        roll([-4.5, -4, 59.5], 4),
        roll([-7.5, -4, 63], 4),
        roll([-11.5, -4, 60.5], 4),
        roll([-8, -4, 64], 4),
      ],
    },
    {
      pieces: [
        hint([-8, -4, 79], 'Press {jump} to hop the gaps'),
        lane([-8, -4, 79], [-8, -4, 86], 4),
        lane([-8, -4.5, 88.5], [-8, -4.5, 98], 4),
        ...chute([-8, -5, 101], [-8, -7, 113], 4),
      ],
      gems: [
        [-8, -2.9, 87.5],
        [-8, -3.4, 99.5],
        [-8, -6.2, 108],
      ],
      gate: [-8, -7, 113],
      steps: [roll([-8, -4, 85.5], 7), hop([-8, -4.5, 92], 7), roll([-8, -4.5, 97.5], 7), hop([-8, -6, 108], 7)],
    },
  ],
});
