import { buildCity } from '../../src/generators/city';
import { COURSE, curve } from '../../src/generators/city/airways';
import type { City } from '../../src/generators/city/city';
import { aroundFlat } from '../../src/math/bounds';
import { finish } from '../../src/math/task';
import { TriangleMesh } from '../../src/math/triangle-mesh';
import { distance, normalize, subtract, vector, type Triple, type Vector } from '../../src/math/vector';

function build(seed: number, size: Triple): City {
  return finish(buildCity({ size, city: { seed } }));
}

function bytesOf({ corners }: City): Buffer {
  return Buffer.from(corners.buffer, 0, corners.byteLength);
}

/** The triangles whose boxes come within a cell of the line, which are far quicker to build a hierarchy over. */
function besideLine(corners: Float32Array, line: readonly Vector[]): Float32Array {
  const { floor, min, max } = Math;
  const cell = (metres: number): number => floor(metres / 10);
  const near = new Set<number>();
  for (const { x, z } of line) {
    for (const u of [-1, 0, 1]) for (const v of [-1, 0, 1]) near.add((cell(x) + u) * 1000 + cell(z) + v);
  }
  const span = (at: number): number[] =>
    [min, max].map((end) => cell(end(corners[at], corners[at + 3], corners[at + 6])));
  const kept: number[] = [];
  for (let at = 0; at < corners.length; at += 9) {
    const [xs, zs] = [span(at), span(at + 2)];
    let isNear = false;
    for (let u = xs[0]; u <= xs[1]; u++) for (let v = zs[0]; v <= zs[1]; v++) isNear ||= near.has(u * 1000 + v);
    if (isNear) kept.push(...corners.subarray(at, at + 9));
  }
  return Float32Array.from(kept);
}

describe('the city generator', () => {
  test('a seed gives the same triangles every time, and another seed gives others', () => {
    const [first, again, other] = [7, 7, 8].map((seed) => bytesOf(build(seed, [200, 1, 200])));
    expect([first.equals(again), first.equals(other)]).toEqual([true, false]);
  });

  test('it reports its progress in small steps, up to 1', () => {
    const shares = [...buildCity({ size: [600, 1, 400], city: { seed: 1 } })];
    const steps = shares.map((share, i) => share - (shares[i - 1] ?? 0));
    expect(Math.min(...steps)).toBeGreaterThanOrEqual(0);
    expect(Math.max(...steps)).toBeLessThan(0.06);
    expect(shares.at(-1)).toBeCloseTo(1);
  });

  test('a long thin town repeats the map, and the smallest has four blocks', () => {
    const [long, tiny] = [build(1, [2800, 1, 400]), build(1, [0.1, 0.1, 0.1])];
    const gateSigns = (city: City): number => city.signs.filter(({ text }) => text.startsWith('END OF TOWN')).length;
    expect([gateSigns(long), gateSigns(tiny)]).toEqual([4, 0]);
    expect([aroundFlat([long.corners]).high.x, aroundFlat([tiny.corners]).high.x]).toEqual([3000, 1700]);
  });

  test('with a seed other than the level’s, it has 250,000 triangles and the course is open', () => {
    const { corners } = build(0xfedcba98, [1400, 300, 1400]);
    expect(corners.length / 9).toBeGreaterThan(250_000);
    expect(corners.includes(NaN)).toBe(false);

    const line = COURSE.slice(1).flatMap((mark, i) => curve(COURSE[i], mark, 8));
    const mesh = TriangleMesh.of(besideLine(corners, line));
    const offsets = [vector(), ...[-4, 4].flatMap((by) => [vector(by, 0, 0), vector(0, by, 0), vector(0, 0, by)])];
    const blocked = line.slice(1).filter((to, i) => {
      const way = normalize(subtract(to, line[i]));
      return offsets.some((offset) => mesh.raycast(subtract(line[i], offset), way, distance(to, line[i])));
    });
    expect(blocked).toEqual([]);
  });
});
