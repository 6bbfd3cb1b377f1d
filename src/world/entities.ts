import { addComponent, addEntity, createWorld, getAllEntities, query, removeComponent, removeEntity } from 'bitecs';
import type { Component } from '../ecs/component';
import type { Columns, ComponentName, Ids, QueryName } from '../ecs/registry';
import { TRAITS, type Trait, type Traits } from '../ecs/traits';
import type { Hasher } from '../math/hash';
import { ALWAYS, type ComponentSet } from './prefab';
import { spread } from './rows';
import { oldestFirst, SelectionCache, type Selection } from './selection';

export type Aliases = ReadonlyMap<string, string>;

export const MOST_ENTITIES = 262_144;
const FIRST_CAPACITY = 64;
const NOBODY = new Uint32Array(0);
const NO_IDS: Ids = [];

/** bitECS takes this as the component. It would misread one with a field named `component` or `data`. */
interface Membership {
  members?: Selection;
  /** By id: the `births` of the entity that has it. Systems ask very often, and this is several times quicker than bitECS. */
  holders: Uint32Array;
  /** The selections that name it. */
  selections: SelectionCache[];
  /** Every entity has it, so bitECS need not be told which do. */
  isUniversal: boolean;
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

/** One world's entities and their arrays. bitECS keeps the ids, their components, and each component's entities. */
export class Entities {
  readonly columns: Columns;
  private readonly ecs = createWorld();
  /** By the names that levels and saves use. */
  private readonly tables = new Map<string, Table>();
  /** By the names that systems use. */
  private readonly aliased = new Map<string, Table>();
  private readonly traits = new Map<string, TraitTable>(
    TRAITS.map((trait) => [trait, { sources: [], holders: NOBODY, selections: [], isUniversal: false }]),
  );
  private readonly terms: ReadonlyMap<string, Membership>;
  private readonly listed: readonly Table[];
  private readonly reporting: readonly Table[];
  private readonly selections = new Map<string, SelectionCache>();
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
        selections: [],
        isUniversal: ALWAYS.some((each) => each === name),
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

  /** Makes `count` more entities with this one's components and values. That is much quicker than loading each. */
  duplicate(original: number, count: number): number[] {
    const ids: number[] = [];
    while (ids.length < count) ids.push(this.create());
    const highest = ids.reduce((a, b) => Math.max(a, b), 0);
    for (const table of this.listed) {
      if (!this.holds(original, table)) continue;
      makeRoom(highest, table);
      spread(table.store, original, ids);
    }
    const terms = [...this.terms.values()].filter((term) => this.holds(original, term));
    for (let i = 0; i < count; i++) for (const term of terms) this.enrol(ids[i], term);
    for (const selection of this.selections.values())
      if (selection.matches(original)) for (const id of ids) selection.add(id);
    return ids;
  }

  remove(id: number): void {
    for (const selection of this.selections.values()) if (selection.matches(id)) selection.remove(id);
    this.idsBySerial.delete(this.serials[id]);
    this.births[id] = 0;
    this.version++;
    removeEntity(this.ecs, id);
  }

  /** Makes other entities of these, which keep their components. No third may have one of the new serial numbers. */
  renumber(ids: Ids, serials: ArrayLike<number>): void {
    for (const id of ids) this.idsBySerial.delete(this.serials[id]);
    for (const [index, id] of ids.entries()) this.idsBySerial.set((this.serials[id] = serials[index]), id);
    for (const selection of this.selections.values()) selection.forget();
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
    this.setHeld(id, table, true);
    for (const trait of table.traits) this.setHeld(id, trait, true);
  }

  private setHeld(id: number, term: Membership, isHeld: boolean): void {
    this.version++;
    if (this.holds(id, term) === isHeld) return;
    for (const selection of term.selections) if (selection.matches(id)) selection.remove(id);
    if (isHeld) {
      this.enrol(id, term);
    } else {
      term.holders[id] = 0;
      removeComponent(this.ecs, id, term);
    }
    for (const selection of term.selections) if (selection.matches(id)) selection.add(id);
  }

  private enrol(id: number, term: Membership): void {
    if (!term.isUniversal) addComponent(this.ecs, id, term);
    term.holders = withRoomFor(id, term.holders);
    term.holders[id] = this.births[id];
  }

  private holds(id: number, { holders }: Membership): boolean {
    return id < holders.length && holders[id] !== 0 && holders[id] === this.births[id];
  }

  private write(id: number, table: Table, value?: unknown): void {
    makeRoom(id, table);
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
    this.setHeld(id, table, false);
    for (const trait of table.traits) if (!this.sourceOf(id, trait)) this.setHeld(id, trait, false);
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
      if (ids.length > 0) found.push({ name, store, ids: ids.length === among.length ? among : ids });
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
    return oldestFirst(getAllEntities(this.ecs), this.serials);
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

  /** With no names at all it lists nothing. */
  select(all: readonly QueryName[], none: readonly QueryName[] = []): Selection {
    if (all.length === 0) return none.length > 0 ? this.select(['position'], none) : () => NO_IDS;
    const key = `${all.join()}!${none.join()}`;
    const kept = this.selections.get(key);
    if (kept) return kept.list;

    const [needed, barred] = [all, none].map((names) => names.map((name) => this.term(name)));
    const matches = (id: number): boolean => {
      for (let i = 0; i < needed.length; i++) if (!this.holds(id, needed[i])) return false;
      for (let i = 0; i < barred.length; i++) if (this.holds(id, barred[i])) return false;
      return true;
    };
    // bitECS is asked for the first term alone. It would try each new entity against every query of several.
    const candidates = (): Ids =>
      needed[0].isUniversal ? getAllEntities(this.ecs) : (query(this.ecs, [needed[0]]) as Ids);
    const selection = new SelectionCache(matches, candidates, this.serials);
    // Now, since bitECS looks at every entity when it first meets a query.
    candidates();
    for (const term of new Set([...needed, ...barred])) term.selections.push(selection);
    this.selections.set(key, selection);
    return selection.list;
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

/** Each component's arrays grow separately, so a rare component takes no memory for a large crowd. */
function makeRoom(id: number, table: Table): void {
  if (id < table.capacity) return;
  table.capacity = Math.min(Math.max(FIRST_CAPACITY, id + (id >> 1)), MOST_ENTITIES + 1);
  table.declared.grow(table.capacity, table.store);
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
