/** An anticlockwise outline, as indices of points in a flat list of x and y. */
type IndexLoop = readonly number[];

const LARGEST_PIECE = 200;
/** How many corners to try a cut from, and the smallest fraction of an outline that is worth cutting off. */
const TRIES = 24;
const LEAST_SHARE = 1 / 50;
/** An outline is tangled if a sample of its edges intersect more than this many edges each. A neighbour counts. */
const TANGLE = { samples: 64, meetings: 10 };

/** Twice the signed area of a triangle: positive if its corners run anticlockwise. */
export function signedArea2(flat: readonly number[], a: number, b: number, c: number): number {
  const x = flat[a * 2];
  const y = flat[a * 2 + 1];
  return (flat[b * 2] - x) * (flat[c * 2 + 1] - y) - (flat[b * 2 + 1] - y) * (flat[c * 2] - x);
}

/** Whether an outline intersects itself so often that it has no meaningful interior. */
export function isTangled(flat: readonly number[]): boolean {
  const count = flat.length / 2;
  const straddles = (a: number, b: number): boolean => {
    const from = signedArea2(flat, a, (a + 1) % count, b);
    const to = signedArea2(flat, a, (a + 1) % count, (b + 1) % count);
    return from * to <= 0 && from !== to;
  };
  let intersections = 0;
  for (let sample = 0; sample < TANGLE.samples; sample++) {
    const edge = Math.floor((sample * count) / TANGLE.samples);
    for (let other = 0; other < count; other++) if (straddles(edge, other) && straddles(other, edge)) intersections++;
  }
  return intersections > TANGLE.samples * TANGLE.meetings;
}

/** Every corner's coordinates relative to corner `at`: `ahead` along its inward bisector, and `left` across it. */
function viewFrom(flat: readonly number[], ring: IndexLoop, at: number): Record<'ahead' | 'left', Float64Array> {
  const [before, from, after] = [ring.at(at - 1) ?? 0, ring[at], ring[(at + 1) % ring.length]];
  const inward = (a: number, b: number): number[] => {
    const [x, y] = [flat[b * 2] - flat[a * 2], flat[b * 2 + 1] - flat[a * 2 + 1]];
    const length = Math.sqrt(x * x + y * y) || 1;
    return [-y / length, x / length];
  };
  const [first, second] = [inward(before, from), inward(from, after)];
  const [bisectorX, bisectorY] = [first[0] + second[0], first[1] + second[1]];
  const [ahead, left] = [new Float64Array(ring.length), new Float64Array(ring.length)];
  for (let i = 0; i < ring.length; i++) {
    const x = flat[ring[i] * 2] - flat[from * 2];
    const y = flat[ring[i] * 2 + 1] - flat[from * 2 + 1];
    ahead[i] = bisectorX * x + bisectorY * y;
    left[i] = bisectorX * y - bisectorY * x;
  }
  return { ahead, left };
}

/** Indices of the corners that are visible from corner `at`: the nearest on each side of its inward bisector. */
function visibleCorners(flat: readonly number[], ring: IndexLoop, at: number): number[] {
  const { ahead, left } = viewFrom(flat, ring, at);
  let [wall, reach] = [-1, Infinity];
  for (let i = 0; i < ring.length; i++) {
    const next = (i + 1) % ring.length;
    if (!(left[i] <= 0 && left[next] > 0)) continue;
    const distance = ahead[i] + ((ahead[next] - ahead[i]) * left[i]) / (left[i] - left[next]);
    if (distance > 0 && distance < reach) [wall, reach] = [i, distance];
  }
  if (wall < 0) return [];
  return [wall, (wall + 1) % ring.length].map((end, isLeft) => {
    const side = isLeft ? 1 : -1;
    let best = end;
    for (let i = 0; i < ring.length; i++) {
      const isBeforeWall = side * ((ahead[end] - reach) * left[i] - left[end] * (ahead[i] - reach)) > 0;
      if (side * left[i] <= 0 || !isBeforeWall) continue;
      const nearer = side * (ahead[i] * left[best] - left[i] * ahead[best]);
      if (nearer > 0 || (nearer === 0 && Math.abs(left[i]) < Math.abs(left[best]))) best = i;
    }
    return best;
  });
}

/** Whether the diagonal from corner `at` to corner `to` starts inside. An outline may pass through one point twice. */
function leadsInward(flat: readonly number[], ring: IndexLoop, at: number, to: number): boolean {
  const [before, from, after] = [ring.at(at - 1) ?? 0, ring[at], ring[(at + 1) % ring.length]];
  const sides = [signedArea2(flat, before, from, ring[to]) > 0, signedArea2(flat, from, after, ring[to]) > 0];
  return signedArea2(flat, before, from, after) > 0 ? sides.every(Boolean) : sides.some(Boolean);
}

/** The most even cut that a few tries find. */
function cutOf(flat: readonly number[], ring: IndexLoop): [number, number] | undefined {
  let cut: [number, number] | undefined;
  let best = ring.length * LEAST_SHARE;
  for (let done = 0; done < TRIES && best < ring.length / 4; done++) {
    // Golden-ratio steps do not line up with any regular pattern in the outline.
    const at = Math.floor(((0.5 + done * 0.618034) % 1) * ring.length);
    for (const to of visibleCorners(flat, ring, at)) {
      const smaller = Math.min(Math.abs(to - at), ring.length - Math.abs(to - at));
      if (smaller > best && leadsInward(flat, ring, at, to) && leadsInward(flat, ring, to, at))
        [cut, best] = [[Math.min(at, to), Math.max(at, to)], smaller];
    }
  }
  return cut;
}

/** Halves an outline between corners that see each other, until the pieces are small or no cut is found. */
export function piecesOf(flat: readonly number[], ring: IndexLoop): IndexLoop[] {
  const cut = ring.length > LARGEST_PIECE ? cutOf(flat, ring) : undefined;
  if (!cut) return [ring];
  const [from, to] = cut;
  const halves = [ring.slice(from, to + 1), ring.slice(to).concat(ring.slice(0, from + 1))];
  return halves.flatMap((half) => piecesOf(flat, half));
}
