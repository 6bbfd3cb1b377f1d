import { getTriple } from '../ecs/field';
import type { Triple } from '../math/vector';
import type { Entities } from './entities';
import type { Selection } from './selection';
import { MarkedPoses } from './marked-poses';

const MOTIONS = ['velocity', 'spin'] as const;

/**
 * Scenery is baked, indexed and static in Havok, so a write to its arrays would change nothing. This finds such writes
 * in a program's own code. It looks at every entity, so the stock systems, which make none, run without it.
 */
export class SceneryWatch {
  private readonly poses: MarkedPoses;
  private readonly unspun: Selection;
  /** Whether a program's own code is running. */
  isWatching = false;

  /** `attach` gives an entity the component that lets it move. */
  constructor(
    private readonly entities: Entities,
    private readonly attach: (id: number, name: (typeof MOTIONS)[number], value: Triple) => void,
  ) {
    this.poses = new MarkedPoses(entities.columns);
    this.unspun = entities.select(['position'], ['spin', 'crowd', 'swept']);
  }

  begin(): void {
    this.isWatching = true;
    this.poses.clear();
    for (const id of this.unspun()) this.include(id);
  }

  /** Call for each new entity. */
  include(id: number): void {
    if (!this.isWatching) return;
    this.poses.mark(id);
    for (const name of MOTIONS) this.entities.reserve(id, name);
  }

  /** Sets moving whatever has been written to since `begin`. */
  end(): void {
    if (!this.isWatching) return;
    this.isWatching = false;
    const { entities, poses } = this;
    const isSet = (name: (typeof MOTIONS)[number], id: number): boolean => {
      const { x, y, z } = entities.columns[name];
      return x[id] !== 0 || y[id] !== 0 || z[id] !== 0;
    };
    for (const id of this.unspun()) {
      if (!poses.has(id)) continue;
      const spins = isSet('spin', id);
      if ((spins || isSet('velocity', id) || poses.hasMoved(id)) && !entities.has(id, 'velocity'))
        this.attach(id, 'velocity', getTriple(entities.columns.velocity, id));
      if (spins) this.attach(id, 'spin', getTriple(entities.columns.spin, id));
    }
  }
}
