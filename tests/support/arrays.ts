import { COMPONENTS, type Columns, type ComponentName, type ComponentValues, type Ids } from '../../src/components';
import type { Component } from '../../src/components/component';
import { Random } from '../../src/math/random';
import type { Happening } from '../../src/world/events';
import { componentsOf, type Placement } from '../../src/world/prefab';
import { NO_PROGRESS, type Outcome } from '../../src/world/world';

export const DT = 1 / 60;
const CAPACITY = 16;
const DECLARED: Record<string, Component> = COMPONENTS;

/** Arrays for a few entities, numbered from 0, and the little of a world that systems ask for. No bitECS, no Havok. */
export class Bench {
  readonly columns = Object.fromEntries(
    Object.entries(DECLARED).map(([name, component]) => [name, component.grow(CAPACITY)]),
  ) as Columns;
  readonly flags = new Set<string>();
  readonly random = new Random(1);
  readonly events: Happening[] = [];
  readonly destroyed: number[] = [];
  outcome: Outcome = 'playing';
  progress = NO_PROGRESS;
  bottom = -30;
  isFull = false;
  private readonly members: Set<string>[] = [];

  constructor(...entities: ComponentValues[]) {
    for (const values of entities) this.add(values);
  }

  spawn(placement: Placement): number {
    return this.add({ ...placement, body: placement.body ?? {} });
  }

  attach(id: number, name: ComponentName, value?: unknown): void {
    this.members[id].add(name);
    DECLARED[name].write(this.columns[name], id, value ?? DECLARED[name].initial);
  }

  destroy(id: number): void {
    this.destroyed.push(id);
    this.members[id].clear();
  }

  has(id: number, name: ComponentName): boolean {
    return this.members[id].has(name);
  }

  having(name: ComponentName): Ids {
    return [...this.members.keys()].filter((id) => this.has(id, name));
  }

  serialOf(id: number): number {
    return id + 1;
  }

  targetOf(id: number): string {
    return `entity ${id}`;
  }

  emit(happening: Happening): void {
    this.events.push(happening);
  }

  end(ending: Extract<Happening, { type: 'won' | 'lost' }>): void {
    if (this.outcome === 'playing') this.outcome = ending.type;
    this.emit(ending);
  }

  get eventTypes(): string[] {
    return this.events.map(({ type }) => type);
  }

  private add(values: ComponentValues): number {
    const id = this.members.push(new Set()) - 1;
    for (const name of componentsOf(values, COMPONENTS) as Set<ComponentName>) this.attach(id, name, values[name]);
    return id;
  }
}

export function repeat(times: number, action: () => void): void {
  for (let done = 0; done < times; done++) action();
}
