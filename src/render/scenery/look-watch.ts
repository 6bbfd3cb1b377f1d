import type { Column } from '../../ecs/field';
import type { Ids } from '../../ecs/registry';
import type { World } from '../../world/world';

function lookColumns({ columns: { renderable, sign } }: World): Column<unknown>[] {
  return [renderable.shape, renderable.material, renderable.color, sign.text, sign.color, sign.glows];
}

/** Finds the entities whose look a system has written to, which changes no query. */
export class LookWatch {
  private readonly looks: unknown[][];
  private tick: number;

  constructor(
    private readonly world: World,
    private readonly ids: Ids,
  ) {
    this.tick = world.tick;
    this.looks = lookColumns(world).map((column) => ids.map((id) => column[id]));
  }

  /** Looks at most once for each tick. */
  changed(): number[] {
    const { world, ids, looks } = this;
    const found: number[] = [];
    if (world.tick === this.tick) return found;
    this.tick = world.tick;
    for (const [index, column] of lookColumns(world).entries()) {
      const before = looks[index];
      for (let i = 0; i < ids.length; i++) if (column[ids[i]] !== before[i]) found.push(ids[i]);
    }
    return found;
  }
}
