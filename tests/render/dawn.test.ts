import { CORE_ENVIRONMENT, environmentOf } from '../../src/document/environment';
import { Dawn } from '../../src/render/dawn';

describe('dawn', () => {
  const at = (checkpoint: number, count = 4): Parameters<Dawn['shareIn']>[0] => ({
    checkpoints: { ids: Array.from({ length: count }, (_, id) => id) },
    progress: { checkpoint, flags: [] },
  });

  test('it eases toward each checkpoint, and jumps there after a restart', () => {
    const dawn = new Dawn(1);
    expect(dawn.shareIn(at(-1))).toBe(0);
    for (let tick = 0; tick < 60; tick++) dawn.tick(at(3), 1 / 60);
    expect(dawn.shareIn(at(3))).toBeGreaterThan(0.05);
    expect(dawn.shareIn(at(3))).toBeLessThan(0.5);
    dawn.forget();
    expect(dawn.shareIn(at(3))).toBe(1);
  });

  test('a level with no checkpoints starts at its amount, which is none unless it says so', () => {
    expect(new Dawn(0.5).shareIn(at(-1, 0))).toBe(0.5);
    expect(new Dawn(environmentOf({}, CORE_ENVIRONMENT).dawn.amount).shareIn(at(3))).toBe(0);
  });
});
