import type { Placement } from '../../../src/world/prefab';
import { heard, loopsNamed } from '../../audio/heard';
import { start } from '../../support/start';

const FLOOR: Placement = { prefab: 'block', position: [0, -0.5, 0], size: [60, 1, 60] };

test('a crate splashes once as it falls into water, and not beside it', () => {
  const drop = (x: number): string[] =>
    heard(
      [
        FLOOR,
        { prefab: 'water', position: [0, 1, 0] },
        { prefab: 'crate', position: [x, 4, 0] },
        { prefab: 'cube', position: [20, 0.5, 0] },
      ],
      70,
    ).filter((sound) => sound === 'splash');
  expect([drop(0).length, drop(9).length]).toEqual([1, 0]);
});

test('water laps, and a walker wades through it', () => {
  const pond: Placement[] = [
    FLOOR,
    { prefab: 'water', position: [0, 0.3, 0] },
    { prefab: 'walker', position: [0, 1, -3] },
  ];
  expect(loopsNamed(start(pond).world, 'water')).toHaveLength(1);
  expect(heard(pond, 90, { move: [0, 1] }).filter((sound) => sound === 'splash').length).toBeGreaterThan(1);
});
