import type { Entities } from './entities';

export interface Label {
  prefab: string;
  name?: string;
}

/** What each entity was placed as, and the way back from a name. */
export class Labels {
  private readonly byId: Label[] = [];
  /** Made when asked for, and forgotten when a named entity comes or goes. */
  private byName: Map<string | undefined, number> | undefined;

  constructor(private readonly entities: Pick<Entities, 'all'>) {}

  of(id: number): Label {
    return this.byId[id];
  }

  add(id: number, label: Label): void {
    this.byId[id] = label;
    if (label.name !== undefined) this.byName = undefined;
  }

  remove(id: number): void {
    if (this.nameOf(id) !== undefined) this.byName = undefined;
  }

  /** The oldest entity with this name. */
  find(name: string): number | undefined {
    this.byName ??= new Map(
      this.entities
        .all()
        .toReversed()
        .map((id) => [this.nameOf(id), id]),
    );
    return this.byName.get(name);
  }

  /** An entity that `Entities.create` made by itself has no label. */
  private nameOf(id: number): string | undefined {
    return this.byId.at(id)?.name;
  }
}
