declare module 'box-intersect' {
  /** Each box is its least corner, then its greatest. A visitor that returns a value stops the search. */
  export default function boxIntersect(boxes: number[][], visit: (a: number, b: number) => void): void;
}
