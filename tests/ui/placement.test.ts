import { DEFAULT_TOUCH_SETTINGS, withPosition, type TouchSettings } from '../../src/formats/settings-touch';
import { ControlScheme } from '../../src/input/scheme';
import { defaultPlaces } from '../../src/ui/touch/layout';
import { placeControls } from '../../src/ui/touch/placement';
import { STOCK_VIEWS } from '../../src/views';
import { STOCK_RULES } from '../support/stock';

const SCHEME = new ControlScheme(STOCK_RULES, STOCK_VIEWS);
const AREA = { width: 600, height: 300 };

function place(settings: Partial<TouchSettings>, machine = 'cube', area = AREA) {
  return Object.fromEntries(
    placeControls(defaultPlaces(SCHEME.of(machine).touch), { ...DEFAULT_TOUCH_SETTINGS, ...settings }, area),
  );
}

test('the left hand swaps the stick and the buttons, and leaves Pause', () => {
  expect(place({})).toMatchObject({ stick: { x: 54 }, jump: { x: 562 }, pause: { x: 578 } });
  expect(place({ touchLeftHanded: true })).toMatchObject({ stick: { x: 546 }, jump: { x: 38 }, pause: { x: 578 } });
});

test('controls grow from their corner, and never shrink below a finger', () => {
  expect(place({ touchSize: 1.25 })).toMatchObject({ jump: { x: 552.5, y: 252.5, size: 95 }, pause: { size: 44 } });
  expect(place({ touchSize: 0.8 }).magnet.size).toBe(44);
});

test('a control moved with the left hand is where it was put, and mirrored for the right', () => {
  const touchPositions = withPosition('jump', [0.25, 0.5], { ...DEFAULT_TOUCH_SETTINGS, touchLeftHanded: true });
  expect(place({ touchPositions, touchLeftHanded: true }).jump).toMatchObject({ x: 150, y: 150 });
  expect(place({ touchPositions }).jump).toMatchObject({ x: 450, y: 150 });
});

test.each(SCHEME.machines)("no stored position hides one of the %s's controls", (machine) => {
  const allInOneCorner = Object.fromEntries(
    defaultPlaces(SCHEME.of(machine).touch).map(({ id }) => [id, [1, 0] as const]),
  );
  for (const area of [AREA, { width: 300, height: 540 }]) {
    for (const touchPositions of [{}, { stick: [1, 0] as const }, allInOneCorner]) {
      const circles = Object.values(place({ touchSize: 1.4, touchPositions }, machine, area));
      for (const [index, { x, y, size }] of circles.entries()) {
        expect(Math.min(x, y, area.width - x, area.height - y)).toBeGreaterThan(size / 2 - 0.01);
        for (const other of circles.slice(index + 1))
          expect(Math.hypot(other.x - x, other.y - y)).toBeGreaterThan((other.size + size) / 2 - 1);
      }
    }
  }
});
