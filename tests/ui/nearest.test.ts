import { nearestToward, type ScreenRectangle } from '../../src/ui/controls/nearest';

const box = (left: number, top: number, width = 90): ScreenRectangle => ({
  left,
  right: left + width,
  top,
  bottom: top + 40,
});

// A wide button, a pair under it, and one more far off to the right and a little lower.
const MENU = [box(0, 0, 190), box(0, 50), box(100, 50), box(0, 100, 190), box(400, 70)];

test.each([
  [0, 'down', 1],
  [1, 'right', 2],
  [2, 'down', 3],
  [2, 'up', 0],
  [2, 'right', 4],
  [0, 'up', -1],
  [1, 'left', -1],
] as const)('from button %i, %s is button %i', (from, way, next) => {
  expect(nearestToward(MENU[from], MENU, way)).toBe(next);
});
