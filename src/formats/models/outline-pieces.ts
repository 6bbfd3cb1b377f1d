/** An outline, as the numbers of its corners in a flat list of x and y. It runs anticlockwise. */
export type Ring = readonly number[];

const LARGEST_PIECE = 200;
/** Corners to try a cut from, and the least share of an outline that is worth cutting off. */
const TRIES = 24;
const LEAST_SHARE = 1 / 50;
/** An outline is tangled if its edges, on a sample, meet more than this many others each. A neighbour is one. */
const TANGLE = { samples: 64, meetings: 10 };

/** Positive where three corners run anticlockwise. It is twice their area. */
export function turn(flat: readonly number[], a: number, b: number, c: number): number {
  const x = flat[a * 2];
  const y = flat[a * 2 + 1];
  return (flat[b * 2] - x) * (flat[c * 2 + 1] - y) - (flat[b * 2 + 1] - y) * (flat[c * 2] - x);
}

/** Whether an outline runs over itself so often that it has no inside to speak of. */
export function isTangled(flat: readonly number[]): boolean {
  const count = flat.length / 2;
  const straddles = (a: number, b: number): boolean => {
    const from = turn(flat, a, (a + 1) % count, b);
    const to = turn(flat, a, (a + 1) % count, (b + 1) % count);
    return from * to <= 0 && from !== to;
  };
  let meetings = 0;
  for (let sample = 0; sample < TANGLE.samples; sample++) {
    const edge = Math.floor((sample * count) / TANGLE.samples);
    for (let other = 0; other < count; other++) if (straddles(edge, other) && straddles(other, edge)) meetings++;
  }
  return meetings > TANGLE.samples * TANGLE.meetings;
}

/** Each corner's place as seen from one of them: `ahead` along a line that leads inward, and to the `left` of it. */
function viewFrom(flat: readonly number[], ring: Ring, at: number): Record<'ahead' | 'left', Float64Array> {
  const [before, from, after] = [ring.at(at - 1) ?? 0, ring[at], ring[(at + 1) % ring.length]];
  const inward = (a: number, b: number): number[] => {
    const [x, y] = [flat[b * 2] - flat[a * 2], flat[b * 2 + 1] - flat[a * 2 + 1]];
    const length = Math.sqrt(x * x + y * y) || 1;
    return [-y / length, x / length];
  };
  const [first, second] = [inward(before, from), inward(from, after)];
  const [wayX, wayY] = [first[0] + second[0], first[1] + second[1]];
  const [ahead, left] = [new Float64Array(ring.length), new Float64Array(ring.length)];
  for (let i = 0; i < ring.length; i++) {
    const x = flat[ring[i] * 2] - flat[from * 2];
    const y = flat[ring[i] * 2 + 1] - flat[from * 2 + 1];
    ahead[i] = wayX * x + wayY * y;
    left[i] = wayX * y - wayY * x;
  }
  return { ahead, left };
}

/** Places in the ring that the corner at `at` can see: the nearest to either side of its inward line. */
function seenFrom(flat: readonly number[], ring: Ring, at: number): number[] {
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

/** Whether the line between two places leaves the first on the inside. An outline may pass one point twice. */
function leadsInward(flat: readonly number[], ring: Ring, at: number, to: number): boolean {
  const [before, from, after] = [ring.at(at - 1) ?? 0, ring[at], ring[(at + 1) % ring.length]];
  const sides = [turn(flat, before, from, ring[to]) > 0, turn(flat, from, after, ring[to]) > 0];
  return turn(flat, before, from, after) > 0 ? sides.every(Boolean) : sides.some(Boolean);
}

/** The most even cut that a few tries find. */
function cutOf(flat: readonly number[], ring: Ring): [number, number] | undefined {
  let cut: [number, number] | undefined;
  let best = ring.length * LEAST_SHARE;
  for (let done = 0; done < TRIES && best < ring.length / 4; done++) {
    // By the golden ratio, which falls in step with no pattern of teeth.
    const at = Math.floor(((0.5 + done * 0.618034) % 1) * ring.length);
    for (const to of seenFrom(flat, ring, at)) {
      const smaller = Math.min(Math.abs(to - at), ring.length - Math.abs(to - at));
      if (smaller > best && leadsInward(flat, ring, at, to) && leadsInward(flat, ring, to, at))
        [cut, best] = [[Math.min(at, to), Math.max(at, to)], smaller];
    }
  }
  return cut;
}

/** Halves an outline between corners that see each other, until the pieces are small or no cut is found. */
export function piecesOf(flat: readonly number[], ring: Ring): Ring[] {
  const cut = ring.length > LARGEST_PIECE ? cutOf(flat, ring) : undefined;
  if (!cut) return [ring];
  const [from, to] = cut;
  const halves = [ring.slice(from, to + 1), ring.slice(to).concat(ring.slice(0, from + 1))];
  return halves.flatMap((half) => piecesOf(flat, half));
}
