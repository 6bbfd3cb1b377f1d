import { type Finish, FINISHES, paintAlbedo, paintFinish } from '../../src/render/textures';

const SIZE = 128;
const finishes = Object.keys(FINISHES) as Finish[];
const maps = Object.fromEntries(finishes.map((finish) => [finish, paintFinish(finish, SIZE)]));

function pixel(image: Uint8Array, u: number, v: number): number[] {
  const at = 4 * (Math.floor(v * SIZE) * SIZE + Math.floor(u * SIZE));
  return [...image.subarray(at, at + 3)].map((value) => value / 255);
}

function mean(image: Uint8Array, channel: number): number {
  let sum = 0;
  for (let at = channel; at < image.length; at += 4) sum += image[at];
  return (4 * sum) / image.length / 255;
}

/** The mean difference between each line of pixels and the next. The last entry is the one across the tile's edge. */
function steps(image: Uint8Array, lineStride: number, pixelStride: number): number[] {
  return Array.from({ length: SIZE }, (_, line) => {
    let sum = 0;
    for (let along = 0; along < SIZE; along++) {
      const here = 4 * (line * lineStride + along * pixelStride);
      const next = 4 * (((line + 1) % SIZE) * lineStride + along * pixelStride);
      for (let channel = 0; channel < 3; channel++) sum += Math.abs(image[here + channel] - image[next + channel]);
    }
    return sum / (3 * SIZE);
  });
}

describe.each(finishes)('%s', (finish) => {
  const { albedo, orm, normal } = maps[finish];

  test('changes no more across its edge than it does inside', () => {
    for (const image of [albedo, orm, normal]) {
      for (const across of [steps(image, 1, SIZE), steps(image, SIZE, 1)]) {
        // A plate's only groove is at its edge, where the normal rightly flips.
        if (finish === 'magnetic' && image === normal) continue;
        expect(across[SIZE - 1]).toBeLessThanOrEqual(1.2 * Math.max(...across.slice(0, -1)) + 0.5);
      }
    }
  });

  test('paints the same albedo every time, with or without the other maps', () => {
    expect(Buffer.compare(paintAlbedo(finish, SIZE), albedo)).toBe(0);
  });

  test('is opaque and flat on average', () => {
    expect(mean(albedo, 3)).toBe(1);
    expect(mean(normal, 0)).toBeCloseTo(0.5, 1);
    expect(mean(normal, 1)).toBeCloseTo(0.5, 1);
    expect(mean(normal, 2)).toBeGreaterThan(0.95);
  });
});

test.each(finishes.filter((finish) => FINISHES[finish].tintable))('%s is pale enough to take a tint', (finish) => {
  for (const channel of [0, 1, 2]) expect(mean(maps[finish].albedo, channel)).toBeGreaterThan(0.75);
});

test('only the metals are metallic', () => {
  expect(finishes.filter((finish) => mean(maps[finish].orm, 2) > 0)).toEqual(['steel', 'tread', 'magnetic']);
  expect(mean(maps.steel.orm, 2)).toBe(1);
  expect(mean(maps.steel.orm, 1)).toBeLessThan(mean(maps.timber.orm, 1) / 2);
});

test('the climbable plate is blue, with bare studs and an emblem that shows without colour', () => {
  const { albedo, orm } = maps.magnetic;
  const luma = ([red, green, blue]: number[]): number => 0.21 * red + 0.72 * green + 0.07 * blue;
  const plate = pixel(albedo, 0.15, 0.5);
  expect(plate[2] - plate[0]).toBeGreaterThan(0.6);
  expect(luma(pixel(albedo, 0.5, 0.37)) - luma(plate)).toBeGreaterThan(0.25);
  expect(pixel(orm, 0.15, 0.5)[2]).toBeCloseTo(0.5, 1);
  expect(pixel(orm, 0.125, 0.125)[2]).toBe(1);
});

test('normals on a stud lean away from its centre, +X along u and +Y along v', () => {
  expect(pixel(maps.magnetic.normal, 0.15, 0.125)[0]).toBeGreaterThan(0.6);
  expect(pixel(maps.magnetic.normal, 0.125, 0.15)[1]).toBeGreaterThan(0.6);
});

test('enamel has no bump', () => {
  expect(new Set(maps.paint.normal)).toEqual(new Set([128, 255]));
});

test('a size that is not a power of two is refused', () => {
  expect(() => paintFinish('brick', 300)).toThrow('power of two');
});
