import type { Entities } from './entities';

export interface Label {
  prefab: string;
  name?: string;
}

/** Each entity's prefab and name, and the lookup by name. */
export class Labels {
  private readonly byId: Label[] = [];
  /**
   * Filled on demand, and cleared when a named entity is added. Removals are not reported, so each result is checked.
   */
  private byName: Map<string | undefined, number> | undefined;

  constructor(private readonly entities: Pick<Entities, 'all' | 'idOf' | 'serialOf'>) {}

  of(id: number): Label {
    return this.byId[id];
  }

  add(id: number, label: Label): void {
    this.byId[id] = label;
    if (label.name !== undefined) this.byName = undefined;
  }

  /** The oldest entity with this name. */
  find(name: string): number | undefined {
    const id = (this.byName ??= this.list()).get(name);
    if (id === undefined || (this.isAlive(id) && this.nameOf(id) === name)) return id;
    this.byName = this.list();
    return this.byName.get(name);
  }

  private list(): Map<string | undefined, number> {
    return new Map(
      this.entities
        .all()
        .toReversed()
        .map((id) => [this.nameOf(id), id]),
    );
  }

  private isAlive(id: number): boolean {
    return this.entities.idOf(this.entities.serialOf(id)) === id;
  }

  /** An entity that `Entities.create` made by itself has no label. */
  private nameOf(id: number): string | undefined {
    return this.byId.at(id)?.name;
  }
}
