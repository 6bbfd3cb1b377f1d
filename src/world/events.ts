import type { AllEvents } from '../ecs/registry';
import type { Triple, Vector } from '../math/vector';

/** `target` is a placement's name, or else its prefab. */
export interface Located {
  target: string;
  point: Triple;
}

export type EventType = keyof AllEvents;

/** Something that happened during a tick. Reports list these, and sound, particles and the HUD react to them. */
export type Happening<Type extends EventType = EventType> = { [K in Type]: { type: K } & AllEvents[K] }[Type];

export type GameEvent<Type extends EventType = EventType> = { tick: number } & Happening<Type>;

/** An event of a type that has not been added to `Events` or `OwnEvents`. */
export type Undeclared<Type extends string> = { type: Type extends EventType ? never : Type } & Record<string, unknown>;

const fromPrograms = new WeakSet();

/** Marks an event as emitted by a program's own system. It may have a stock type's name and none of its fields. */
export function markOwnEvent(event: object): void {
  fromPrograms.add(event);
}

export function isOwnEvent(event: object): boolean {
  return fromPrograms.has(event);
}

/** Those whose fields are sure to be as `Events` declares them. */
export function stockEvents(events: readonly GameEvent[]): readonly GameEvent[] {
  return events.length === 0 ? events : events.filter((event) => !isOwnEvent(event));
}

/** The same, less those that an echo or a parked machine gave rise to. The HUD and the camera answer only these. */
export function liveEvents(events: readonly GameEvent[]): readonly GameEvent[] {
  return events.length === 0 ? events : stockEvents(events).filter((event) => !('echo' in event || 'parked' in event));
}

/** An event's `point`, which may be `[x, y, z]` or `{ x, y, z }`. Undefined if it is neither. */
export function pointOf(event: object): Triple | undefined {
  const { point } = event as { point?: Partial<Vector> | readonly number[] | null };
  const parts: readonly unknown[] = point instanceof Array ? point : [point?.x, point?.y, point?.z];
  return parts.length === 3 && parts.every(Number.isFinite) ? (parts as Triple) : undefined;
}
