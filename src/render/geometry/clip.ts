/** The part of a convex polygon where `height` is 0 or more. `between` makes the corners where an edge is cut. */
export function clip<Corner>(
  corners: readonly Corner[],
  height: (corner: Corner) => number,
  between: (from: Corner, to: Corner, share: number) => Corner,
): Corner[] {
  return corners.flatMap((from, i) => {
    const to = corners[(i + 1) % corners.length];
    const [a, b] = [height(from), height(to)];
    return [...(a >= 0 ? [from] : []), ...(a * b < 0 ? [between(from, to, a / (a - b))] : [])];
  });
}
