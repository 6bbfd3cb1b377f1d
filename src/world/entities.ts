import {
  addComponent,
  addEntity,
  createWorld,
  getAllEntities,
  hasComponent,
  Not,
  observe,
  onAdd,
  onRemove,
  query,
  removeComponent,
  removeEntity,
} from 'bitecs';
import type { Columns, ComponentName, Ids } from '../ecs/registry';
import type { Component } from '../ecs/component';
import type { ComponentSet } from './prefab';

export const MOST_ENTITIES = 262_144;
const FIRST_CAPACITY = 64;

/** A kept query. It lists its entities oldest first, in a list that later changes leave alone. */
export type Selection = () => Ids;

/** bitECS takes this as the component. It would misread one with a field named `component` or `data`. */
interface Table {
  declared: Component;
  store: unknown;
  capacity: number;
  blank?: unknown;
  members?: Selection;
}

/** One world's entities and their arrays. bitECS keeps the ids, membership and queries. */
export class Entities {
  readonly columns: Columns;
  private readonly ecs = createWorld();
  private readonly tables = new Map<string, Table>();
  private readonly selections = new Map<string, Selection>();
  /** Ids are reused, so anything that outlives a tick refers to an entity by its serial number, which never is. */
  private readonly serials: number[] = [];
  private readonly idsBySerial = new Map<number, number>();
  /** Only loading a save sets this. */
  nextSerial = 1;

  constructor(components: ComponentSet) {
    for (const [name, component] of Object.entries(components)) {
      if (component) this.tables.set(name, { declared: component, store: component.grow(0), capacity: 0 });
    }
    this.columns = Object.fromEntries([...this.tables].map(([name, { store }]) => [name, store])) as Columns;
  }

  get count(): number {
    return this.idsBySerial.size;
  }

  create(): number {
    if (this.count >= MOST_ENTITIES) throw new RangeError(`A world holds at most ${MOST_ENTITIES} entities.`);
    const id = addEntity(this.ecs);
    this.serials[id] = this.nextSerial++;
    this.idsBySerial.set(this.serials[id], id);
    return id;
  }

  remove(id: number): void {
    this.idsBySerial.delete(this.serials[id]);
    removeEntity(this.ecs, id);
  }

  /** Gives an entity a component, or resets the one it has. Fields left out take their defaults. */
  attach(id: number, name: string, value?: unknown): void {
    const table = this.table(name);
    if (id >= table.capacity) {
      // Each component grows on its own, so a rare one costs a crowd of entities nothing.
      table.capacity = Math.min(Math.max(FIRST_CAPACITY, id * 2), MOST_ENTITIES + 1);
      table.declared.grow(table.capacity, table.store);
    }
    table.declared.write(table.store, id, value ?? table.declared.initial);
    addComponent(this.ecs, id, table);
  }

  detach(id: number, name: ComponentName): void {
    removeComponent(this.ecs, id, this.table(name));
  }

  /** What `read` gives for a component whose every field is at its default. */
  blank(name: string): unknown {
    const table = this.table(name);
    if (table.blank === undefined) {
      const store = table.declared.grow(1);
      table.declared.write(store, 0, table.declared.initial);
      table.blank = table.declared.read(store, 0);
    }
    return table.blank;
  }

  has(id: number, name: ComponentName): boolean {
    return hasComponent(this.ecs, id, this.table(name));
  }

  serialOf(id: number): number {
    return this.serials[id];
  }

  /** Undefined once that entity has been removed. */
  idOf(serial: number): number | undefined {
    return this.idsBySerial.get(serial);
  }

  all(): Ids {
    return this.oldestFirst(getAllEntities(this.ecs));
  }

  /** Every field of every component that an entity has, as plain data. */
  read(id: number): Record<string, unknown> {
    const values: Record<string, unknown> = {};
    this.tables.forEach((table, name) => {
      if (hasComponent(this.ecs, id, table)) values[name] = table.declared.read(table.store, id);
    });
    return values;
  }

  /** The entities that have a component, oldest first. */
  having(name: ComponentName): Ids {
    return (this.table(name).members ??= this.select([name]))();
  }

  /** bitECS orders a query by its history. Sorting by age means that no reader can change what a system sees. */
  select(all: readonly ComponentName[], none: readonly ComponentName[] = []): Selection {
    const key = `${all.join()}!${none.join()}`;
    const kept = this.selections.get(key);
    if (kept) return kept;

    const terms = [...all.map((name) => this.table(name)), ...none.map((name) => Not(this.table(name)))];
    let sorted: Ids | undefined;
    // What has just been spawned goes on the end, which spares a crowd the sort.
    let newcomers: number[] = [];
    const forget = (): void => {
      sorted = undefined;
      newcomers.length = 0;
    };
    observe(this.ecs, onAdd(...terms), (id: number) => {
      const last = newcomers.at(-1) ?? sorted?.at(-1);
      if (last !== undefined && this.serials[id] > this.serials[last]) newcomers.push(id);
      else forget();
    });
    observe(this.ecs, onRemove(...terms), forget);
    const selection: Selection = () => {
      if (newcomers.length > 0) [sorted, newcomers] = [sorted?.concat(newcomers), []];
      return (sorted ??= this.oldestFirst(query(this.ecs, terms)));
    };
    this.selections.set(key, selection);
    return selection;
  }

  private oldestFirst(ids: Iterable<number>): Ids {
    return [...ids].sort((a, b) => this.serials[a] - this.serials[b]);
  }

  private table(name: string): Table {
    const table = this.tables.get(name);
    if (!table) throw new Error(`This world has no component "${name}".`);
    return table;
  }
}
