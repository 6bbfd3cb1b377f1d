import { boxOf, type Placed } from '../../components/core/solid';
import type { Columns, Ids } from '../../ecs/registry';
import { Grid, Rectangles } from '../../math/grid';
import { halfBounds } from '../../math/solid';
import type { Vector } from '../../math/vector';
import type { World } from '../../world/world';

/** With up to this many fields, giving each one every stray is quicker than sorting them. */
const FEW_FIELDS = 16;

/** Which strays are near which fields, for one system's run, so that many fields do not each try every stray. */
export class Neighbourhoods {
  /** Of the fields. It is built when first needed. */
  private grid: Grid | undefined;
  private readonly lists = new Map<number, number[]>();

  constructor(
    private readonly fields: Ids,
    private readonly columns: Columns<Placed | 'stray' | 'spawner'>,
    private readonly world: Pick<World, 'having' | 'sizeOf'>,
  ) {}

  /** At least every stray that a new one in this field could touch. */
  of(field: number): Ids {
    if (this.fields.length <= FEW_FIELDS) return this.world.having('stray');
    if (!this.grid) this.build();
    return this.lists.get(field) ?? [];
  }

  /** At least every field that a point is over or under, oldest first. */
  fieldsAt({ x, z }: Vector): Ids {
    if (this.fields.length <= FEW_FIELDS) return this.fields;
    if (!this.grid) this.build();
    const found: number[] = [];
    this.grid?.within(x, x, z, z, (i) => found.push(i));
    return found.sort((a, b) => a - b).map((i) => this.fields[i]);
  }

  /** Call for each stray that is spawned. */
  add(stray: number): void {
    const { position, stray: own } = this.columns;
    const [x, z, halfX, halfZ] = [position.x[stray], position.z[stray], own.halfX[stray], own.halfZ[stray]];
    this.grid?.within(x - halfX, x + halfX, z - halfZ, z + halfZ, (i) => this.lists.get(this.fields[i])?.push(stray));
  }

  private build(): void {
    const { fields, columns, world } = this;
    const rectangles = new Rectangles();
    rectangles.resize(fields.length);
    for (const [i, field] of fields.entries()) {
      const box = boxOf(columns, field);
      const [half, size] = [halfBounds(box), world.sizeOf(columns.spawner.prefab[field])];
      rectangles.set(i, box.centre.x, box.centre.z, half.x + size.x + size.z, half.z + size.x + size.z);
      this.lists.set(field, []);
    }
    (this.grid = new Grid()).build(rectangles);
    for (const stray of world.having('stray')) this.add(stray);
  }
}
