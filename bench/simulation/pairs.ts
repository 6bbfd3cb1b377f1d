import boxIntersect from 'box-intersect';
import { Grid, Rectangles } from '../../src/math/grid';
import { Random } from '../../src/math/random';
import { MANY, SEED, sideFor } from './field';
import { check, timeInterleaved, type Findings } from './measure';

/** 1 m boxes in no spatial order. Each search gets them in its own format, made outside the timing, and a visitor. */
export class Boxes {
  readonly ours: number[] = [];
  readonly theirs: number[] = [];
  private readonly grid = new Grid();
  private readonly rectangles = new Rectangles();
  /** On the ground only, as the grid has them: a third axis would slow the peer. */
  private readonly corners: number[][] = [];
  private readonly movers: { x: number; z: number; stepX: number; stepZ: number }[];

  constructor() {
    const random = new Random(SEED);
    const place = (): number => random.between(0, sideFor(MANY));
    const step = (): number => random.between(-2, 2) / 60;
    this.movers = Array.from({ length: MANY }, () => ({ x: place(), z: place(), stepX: step(), stepZ: step() }));
    this.rectangles.resize(MANY);
    this.move();
  }

  move(): void {
    for (const [i, mover] of this.movers.entries()) {
      const [x, z] = [(mover.x += mover.stepX), (mover.z += mover.stepZ)];
      this.rectangles.set(i, x, z, 0.5, 0.5);
      const box = (this.corners[i] ??= [0.5, 0.5, 0.5, 0.5]);
      [box[0], box[1], box[2], box[3]] = [x - 0.5, z - 0.5, x + 0.5, z + 0.5];
    }
  }

  searchGrid(): void {
    this.ours.length = 0;
    this.grid.build(this.rectangles);
    this.grid.pairs((a, b) => void this.ours.push(keyOf(a, b)));
  }

  searchPeer(): void {
    this.theirs.length = 0;
    boxIntersect(this.corners, (a, b) => void this.theirs.push(keyOf(a, b)));
  }
}

function keyOf(a: number, b: number): number {
  return Math.min(a, b) * MANY + Math.max(a, b);
}

export function pairs(): Findings {
  const boxes = new Boxes();
  const sorted = (keys: number[]): string => Float64Array.from(keys).sort().join();
  const [ours, theirs] = timeInterleaved(
    15,
    [{ run: () => boxes.searchGrid() }, { run: () => boxes.searchPeer() }],
    () => {
      check(sorted(boxes.ours) === sorted(boxes.theirs), 'the grid and box-intersect found other pairs');
      boxes.move();
    },
  );
  return {
    results: [{ work: 'Pairs among 100,000 boxes', against: 'box-intersect', ours, theirs, target: { faster: 12 } }],
    notes: [`Both searches found the same pairs in every round, ${boxes.ours.length} in the last.`],
  };
}
