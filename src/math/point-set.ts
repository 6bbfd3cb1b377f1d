import { distance, type Vector } from './vector';

/** Points in a spatial hash, to ask whether any is nearer to a place than one fixed distance. */
export class PointSet {
  private readonly cells = new Map<number, Vector[]>();

  constructor(private readonly radius: number) {}

  add(point: Vector): void {
    const key = this.keyOf(point.x, point.y, point.z);
    const cell = this.cells.get(key);
    if (cell) cell.push(point);
    else this.cells.set(key, [point]);
  }

  hasNear(point: Vector): boolean {
    const { radius } = this;
    const isNear = (other: Vector): boolean => distance(other, point) < radius;
    // A cell is twice the radius wide, so the corners of the cube round the point are in every cell that it reaches.
    const sides = [-radius, radius];
    for (const x of sides)
      for (const y of sides)
        for (const z of sides)
          if (this.cells.get(this.keyOf(point.x + x, point.y + y, point.z + z))?.some(isNear)) return true;
    return false;
  }

  /** Two cells may share a key, which costs only time. */
  private keyOf(x: number, y: number, z: number): number {
    const side = 2 * this.radius;
    return (
      Math.imul(Math.floor(x / side), 73_856_093) ^
      Math.imul(Math.floor(y / side), 19_349_663) ^
      Math.imul(Math.floor(z / side), 83_492_791)
    );
  }
}
