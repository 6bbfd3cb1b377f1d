import { STOCK_PREFABS, STOCK_RULES } from './stock';
import { boxOf, solidOf } from '../../src/components/core/solid';
import type { Component } from '../../src/ecs/component';
import { type Columns, type ComponentName, type ComponentValues, type Ids } from '../../src/ecs/registry';
import { Random } from '../../src/math/random';
import { rayDistance } from '../../src/math/solid';
import { fromTriple, type Vector } from '../../src/math/vector';
import { Crowd } from '../../src/systems/strays/crowd';
import type { Happening } from '../../src/world/events';
import { componentsOf, override, type Placement } from '../../src/world/prefab';
import { NO_PROGRESS } from '../../src/world/progress';
import type { Hit, Outcome, World } from '../../src/world/world';

export const DT = 1 / 60;
const CAPACITY = 32;
const DECLARED: Record<string, Component> = STOCK_RULES.components;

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
  ground = 0;
  readonly crowd = new Crowd();
  isFull = false;
  tick = 0;
  pace = 1;
  steam = { jets: 2, particles: 48 };
  hits: Hit[] = [];
  readonly spawned: Placement[] = [];
  readonly physics = { pushMotion: jest.fn(), strike: jest.fn() };
  /** By brute force, with no index. */
  readonly solids: Pick<
    World['solids'],
    'within' | 'scenery' | 'cast' | 'pieces' | 'outline' | 'extent' | 'meshOf' | 'mayTouch'
  > = {
    mayTouch: () => true,
    outline: (id) => solidOf(this.columns, id),
    pieces: (id) => [solidOf(this.columns, id)],
    extent: (id) => boxOf(this.columns, id),
    meshOf: () => undefined,
    scenery: (_low, _high, visit) =>
      this.having('collider')
        .filter((id) => !this.has(id, 'velocity'))
        .forEach((id) => visit(id)),
    within: () => [...this.having('collider')],
    cast: (origin, direction, far, margin, blocks) =>
      this.having('collider')
        .filter(blocks)
        .map((id) => ({ id, distance: rayDistance(solidOf(this.columns, id), origin, direction, margin) }))
        .sort((a, b) => a.distance - b.distance)
        .find(({ distance }) => distance <= far),
  };
  private readonly members: Set<string>[] = [];

  constructor(...entities: ComponentValues[]) {
    for (const values of entities) this.add(values);
  }

  spawn(placement: Placement): number {
    this.spawned.push(placement);
    return this.add(override(STOCK_PREFABS.get(placement.prefab) ?? {}, placement));
  }

  attach(id: number, name: ComponentName, value?: unknown): void {
    this.members[id].add(name);
    DECLARED[name].write(this.columns[name], id, value ?? DECLARED[name].initial);
  }

  destroy(id: number): void {
    this.destroyed.push(id);
    this.members[id].clear();
  }

  removeCollider(id: number): void {
    this.members[id].delete('collider');
  }

  survivor(serial: number): number | undefined {
    return this.destroyed.includes(serial - 1) ? undefined : serial - 1;
  }

  has(id: number, name: ComponentName): boolean {
    return this.members[id].has(name);
  }

  having(name: ComponentName): Ids {
    return [...this.members.keys()].filter((id) => this.has(id, name));
  }

  movers(): Ids {
    return this.having('collider').filter((id) => this.has(id, 'velocity') && !this.has(id, 'player'));
  }

  sizeOf(prefab: string): Vector {
    return fromTriple(STOCK_PREFABS.get(prefab)?.size ?? [1, 1, 1]);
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
    for (const name of componentsOf(values, STOCK_RULES.components) as Set<ComponentName>) this.attach(id, name, values[name]);
    return id;
  }
}

export function repeat(times: number, action: () => void): void {
  for (let done = 0; done < times; done++) action();
}
