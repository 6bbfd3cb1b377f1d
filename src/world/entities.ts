import {
  addComponent,
  addEntity,
  createWorld,
  getAllEntities,
  Not,
  observe,
  onAdd,
  onRemove,
  query,
  removeComponent,
  removeEntity,
} from 'bitecs';
import type { Component } from '../ecs/component';
import type { Columns, ComponentName, Ids, QueryName } from '../ecs/registry';
import { TRAITS, type Trait, type Traits } from '../ecs/traits';
import type { Hasher } from '../math/hash';
import type { ComponentSet } from './prefab';

export type Aliases = ReadonlyMap<string, string>;

export const MOST_ENTITIES = 262_144;
const FIRST_CAPACITY = 64;
const NOBODY = new Uint32Array(0);

/** A cached query. It lists its entities oldest first, in an array that later changes do not modify. */
export type Selection = () => Ids;

/** bitECS takes this as the component. It would misread one with a field named `component` or `data`. */
interface Membership {
  members?: Selection;
  /** By id: the `births` of the entity that has it. Systems ask very often, and this is several times quicker than bitECS. */
  holders: Uint32Array;
}

interface Table extends Membership {
  /** The name that levels and saves use. */
  name: string;
  /** The name that systems use. */
  alias: string;
  declared: Component;
  store: unknown;
  capacity: number;
  blank?: unknown;
  traits: readonly TraitTable[];
}

interface TraitTable extends Membership {
  /** The components that have the trait. */
  sources: Table[];
  /** What `withTrait` gave at that version. */
  found?: { version: number; parts: readonly { store: unknown; ids: Ids }[] };
}

/** One world's entities and their arrays. bitECS keeps the ids, membership and queries. */
export class Entities {
  readonly columns: Columns;
  private readonly ecs = createWorld();
  /** By the names that levels and saves use. */
  private readonly tables = new Map<string, Table>();
  /** By the names that systems use. */
  private readonly aliased = new Map<string, Table>();
  private readonly traits = new Map<string, TraitTable>(
    TRAITS.map((trait) => [trait, { sources: [], holders: NOBODY }]),
  );
  private readonly terms: ReadonlyMap<string, Membership>;
  private readonly listed: readonly Table[];
  private readonly reporting: readonly Table[];
  private readonly selections = new Map<string, Selection>();
  /** Each has one of those sorted again. */
  private readonly forgetters: (() => void)[] = [];
  /**
   * Ids are reused and serial numbers are not, so anything that outlives a tick refers to an entity by its serial
   * number.
   */
  private readonly serials: number[] = [];
  /** By id: a count that no other entity has had, even before a load. 0 once it is removed. */
  private births: Uint32Array = NOBODY;
  private born = 0;
  private readonly idsBySerial = new Map<number, number>();
  /** Only a load or a rewind sets this. */
  nextSerial = 1;
  /** Goes up whenever a query's result may have changed. */
  version = 0;

  /** `aliases` gives the name that systems use for a component, where that is not the one that levels use. */
  constructor(
    readonly components: ComponentSet,
    aliases: Aliases = new Map(),
  ) {
    for (const [name, declared] of Object.entries(components)) {
      if (!declared) continue;
      const traits = (declared.traits ?? []).map((trait) => find(this.traits, trait));
      const table = {
        name,
        alias: aliases.get(name) ?? name,
        declared,
        store: declared.grow(0),
        capacity: 0,
        traits,
        holders: NOBODY,
      };
      for (const trait of traits) trait.sources.push(table);
      this.tables.set(name, table);
      this.aliased.set(table.alias, table);
    }
    this.terms = new Map<string, Membership>([...this.traits, ...this.aliased]);
    this.listed = [...this.tables.values()];
    this.reporting = this.listed.filter(({ declared }) => declared.report !== undefined);
    this.columns = Object.fromEntries([...this.aliased].map(([name, { store }]) => [name, store])) as Columns;
  }

  get count(): number {
    return this.idsBySerial.size;
  }

  create(): number {
    if (this.count >= MOST_ENTITIES) throw new RangeError(`A world holds at most ${MOST_ENTITIES} entities.`);
    const id = addEntity(this.ecs);
    this.births = withRoomFor(id, this.births);
    this.births[id] = ++this.born;
    this.serials[id] = this.nextSerial++;
    this.idsBySerial.set(this.serials[id], id);
    this.version++;
    return id;
  }

  remove(id: number): void {
    this.idsBySerial.delete(this.serials[id]);
    this.births[id] = 0;
    this.version++;
    removeEntity(this.ecs, id);
  }

  /** Makes other entities of these, which keep their components. No third may have one of the new serial numbers. */
  renumber(ids: Ids, serials: ArrayLike<number>): void {
    for (const id of ids) this.idsBySerial.delete(this.serials[id]);
    for (const [index, id] of ids.entries()) this.idsBySerial.set((this.serials[id] = serials[index]), id);
    for (const forget of this.forgetters) forget();
    this.version++;
  }

  /** Gives an entity a component, or resets the one it has. Fields left out take their defaults. */
  attach(id: number, name: ComponentName, value?: unknown): void {
    this.add(id, this.table(name), value);
  }

  /** The same, by the name that a level or a save gives the component. */
  load(id: number, name: string, value?: unknown): void {
    this.add(id, find(this.tables, name), value);
  }

  /** Gives an entity that lacks a component its defaults in that component's arrays, so that they can be written to. */
  reserve(id: number, name: ComponentName): void {
    const table = this.table(name);
    if (!this.holds(id, table)) this.write(id, table);
  }

  private add(id: number, table: Table, value: unknown): void {
    this.write(id, table, value);
    this.join(id, table);
    for (const trait of table.traits) this.join(id, trait);
  }

  private join(id: number, term: Membership): void {
    term.holders = withRoomFor(id, term.holders);
    term.holders[id] = this.births[id];
    this.version++;
    addComponent(this.ecs, id, term);
  }

  private leave(id: number, term: Membership): void {
    if (id < term.holders.length) term.holders[id] = 0;
    this.version++;
    removeComponent(this.ecs, id, term);
  }

  private holds(id: number, { holders }: Membership): boolean {
    return id < holders.length && holders[id] !== 0 && holders[id] === this.births[id];
  }

  private write(id: number, table: Table, value?: unknown): void {
    if (id >= table.capacity) {
      // Each component's arrays grow separately, so a rare component takes no memory for a large crowd.
      table.capacity = Math.min(Math.max(FIRST_CAPACITY, id * 2), MOST_ENTITIES + 1);
      table.declared.grow(table.capacity, table.store);
    }
    table.declared.write(table.store, id, value ?? table.declared.initial);
  }

  detach(id: number, name: ComponentName): void {
    this.drop(id, this.table(name));
  }

  /** By the name that a level or a save gives the component. */
  unload(id: number, name: string): void {
    this.drop(id, find(this.tables, name));
  }

  private drop(id: number, table: Table): void {
    this.leave(id, table);
    for (const trait of table.traits) if (!this.sourceOf(id, trait)) this.leave(id, trait);
  }

  /** The arrays of the component that gives an entity this trait, if any does. */
  trait<Name extends Trait>(id: number, name: Name): Traits[Name] | undefined {
    return this.sourceOf(id, find(this.traits, name))?.store as Traits[Name] | undefined;
  }

  gives(name: ComponentName, trait: Trait): boolean {
    return this.table(name).declared.traits?.includes(trait) ?? false;
  }

  /** Each component that has this trait, with its entities. One entity may be under several. */
  withTrait<Name extends Trait>(name: Name): readonly { store: Traits[Name]; ids: Ids }[] {
    const trait = find(this.traits, name);
    if (trait.found?.version !== this.version) {
      const parts = trait.sources.map(({ store, alias }) => ({ store, ids: this.having(alias as QueryName) }));
      trait.found = { version: this.version, parts };
    }
    return trait.found.parts as readonly { store: Traits[Name]; ids: Ids }[];
  }

  /** What an entity's components add to its line in a report. */
  reported(id: number): object {
    const fields = {};
    for (const table of this.reporting)
      if (this.holds(id, table)) Object.assign(fields, table.declared.report?.(table.store, id));
    return fields;
  }

  /** By the name that a level or a save gives the component. */
  declarationOf(name: string): Component {
    return find(this.tables, name).declared;
  }

  /** Each component whose declaration passes a test, with its entities. */
  declaring(
    test: (declared: Component) => boolean,
  ): (Pick<Table, 'declared' | 'store'> & { name: string; ids: Ids })[] {
    return this.listed.flatMap((table) =>
      test(table.declared) ? { ...table, ids: this.having(table.alias as QueryName) } : [],
    );
  }

  /** Each component that any of these entities has, with those that have it, in the same order. */
  tablesOf(among: Ids): { name: string; store: unknown; ids: Ids }[] {
    const found = [];
    const { births } = this;
    for (const { name, holders, store } of this.listed) {
      if (holders === NOBODY) continue;
      const ids: number[] = [];
      for (let i = 0; i < among.length; i++) {
        const id = among[i];
        if (id < holders.length && holders[id] === births[id]) ids.push(id);
      }
      if (ids.length > 0) found.push({ name, store, ids });
    }
    return found;
  }

  /** What `read` gives for a component whose every field is at its default. */
  blank(name: string): unknown {
    const table = find(this.tables, name);
    if (table.blank === undefined) {
      const store = table.declared.grow(1);
      table.declared.write(store, 0, table.declared.initial);
      table.blank = table.declared.read(store, 0);
    }
    return table.blank;
  }

  has(id: number, name: QueryName): boolean {
    return this.holds(id, this.term(name));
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
    for (const table of this.listed)
      if (this.holds(id, table)) values[table.name] = table.declared.read(table.store, id);
    return values;
  }

  /** The keys of what `read` gives. */
  namesOf(id: number): string[] {
    return this.listed.filter((table) => this.holds(id, table)).map(({ name }) => name);
  }

  /** Adds what `read` gives, without making it. */
  hash(id: number, hasher: Hasher): void {
    const { listed } = this;
    let count = 0;
    for (let i = 0; i < listed.length; i++) if (this.holds(id, listed[i])) count++;
    hasher.open(count);
    for (let i = 0; i < listed.length; i++)
      if (this.holds(id, listed[i])) listed[i].declared.hash(listed[i].store, id, hasher);
  }

  /** The entities that have a component, oldest first. */
  having(name: QueryName): Ids {
    return (this.term(name).members ??= this.select([name]))();
  }

  /** bitECS orders a query by its history. Sorting by age means that no reader can change what a system sees. */
  select(all: readonly QueryName[], none: readonly QueryName[] = []): Selection {
    const key = `${all.join()}!${none.join()}`;
    const kept = this.selections.get(key);
    if (kept) return kept;

    const terms = [...all.map((name) => this.term(name)), ...none.map((name) => Not(this.term(name)))];
    let sorted: Ids | undefined;
    // A newly spawned entity is appended, which avoids sorting again.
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
    this.forgetters.push(forget);
    return selection;
  }

  private oldestFirst(ids: Iterable<number>): Ids {
    return [...ids].sort((a, b) => this.serials[a] - this.serials[b]);
  }

  private sourceOf(id: number, { sources }: TraitTable): Table | undefined {
    for (let i = 0; i < sources.length; i++) if (this.holds(id, sources[i])) return sources[i];
    return undefined;
  }

  private term(name: string): Membership {
    return find(this.terms, name);
  }

  private table(name: string): Table {
    return find(this.aliased, name);
  }
}

function withRoomFor(id: number, values: Uint32Array): Uint32Array {
  if (id < values.length) return values;
  const grown = new Uint32Array(Math.max(FIRST_CAPACITY, id * 2));
  grown.set(values);
  return grown;
}

function find<Kind>(tables: ReadonlyMap<string, Kind>, name: string): Kind {
  const table = tables.get(name);
  if (!table) throw new Error(`This world has no component "${name}".`);
  return table;
}
