import type { Events } from '../ecs/registry';
import type { Triple } from '../math/vector';

/** `target` is a placement's name, or else its prefab. */
export interface Located {
  target: string;
  point: Triple;
}

export type EventType = keyof Events;

/** Something that happened during a tick. Reports list these, and sound, particles and the HUD react to them. */
export type Happening<Type extends EventType = EventType> = { [K in Type]: { type: K } & Events[K] }[Type];

export type GameEvent<Type extends EventType = EventType> = { tick: number } & Happening<Type>;

/** An event of a type that has not been added to `Events`. */
export type Undeclared<Type extends string> = { type: Type extends EventType ? never : Type } & Record<string, unknown>;
