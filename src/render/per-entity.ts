import type { Ids } from '../ecs/registry';
import type { World } from '../world/world';

/** What a layer keeps for each of a few entities, such as its animation. */
export class PerEntity<State> {
  /** By serial number. */
  private readonly states = new Map<number, State>();

  constructor(private readonly make: (world: World, id: number) => State) {}

  of(world: World, id: number): State {
    const state = this.states.get(world.serialOf(id)) ?? this.make(world, id);
    this.states.set(world.serialOf(id), state);
    return state;
  }

  /** Visits these entities, and drops the state of any that is gone. */
  update(world: World, ids: Ids, visit: (state: State, id: number) => void): void {
    for (const serial of this.states.keys()) if (world.survivor(serial) === undefined) this.states.delete(serial);
    for (const id of ids) visit(this.of(world, id), id);
  }

  clear(): void {
    this.states.clear();
  }
}
