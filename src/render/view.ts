import type { ComponentName } from '../ecs/registry';
import type { Triple, Vector } from '../math/vector';
import type { EventType, GameEvent } from '../world/events';
import type { World } from '../world/world';
import type { Trace } from './effects/debug-lines';
import type { ParticlePool } from './effects/particle-pool';
import type { EventParticles } from './effects/particles';
import type { ParticleRecipe } from './effects/recipes';
import type { Frame } from './frame';
import type { Part } from './geometry/part';
import type { LayerDefinition } from './layer';
import type { Model } from './models/forms';
import type { Spot } from './spots';

type ByComponent<Value> = Readonly<Partial<Record<ComponentName, Value>>>;

/** How a feature is drawn. Every part is optional. Where two views give the same name, the later one wins. */
export interface DrawingView {
  /** A model for each name in the mechanic's `shapes`. A shape with none is drawn as a box. */
  readonly shapes?: Readonly<Record<string, Model>>;
  /** The parts of a renderable with this component, in place of its shape. */
  readonly parts?: ByComponent<(world: World, id: number) => Part[]>;
  /** Whatever a shape cannot draw: animation, shaders, offscreen passes. */
  readonly layers?: readonly LayerDefinition[];
  /** The particles for each name in the mechanic's `effects`. An effect with none gives off embers. */
  readonly effects?: Readonly<Record<string, ParticleRecipe>>;
  /** What each type of event gives off. `burst` covers the usual case. */
  readonly particles?: { readonly [Type in EventType]?: EventParticles<GameEvent<Type>> };
  /** Called after every tick, for particles that come from neither an emitter nor an event. */
  tickParticles?(pool: ParticlePool, world: World): void;
  /** The live light of an entity with this component, or undefined while it is off. */
  readonly spots?: ByComponent<(frame: Frame, id: number) => Spot | undefined>;
  /** Entities with one of these get a blob shadow, as players and bodies do. */
  readonly blobShadows?: readonly ComponentName[];
  /** Entities with one of these may move, appear or go, so they are not merged into the scenery. */
  readonly changing?: readonly ComponentName[];
  /** Whether a changing entity, or an imported model, is left out for now. */
  hides?(world: World, id: number): boolean;
  /** Players with one of these are seen from inside. A level with no other kind needs no see-through materials. */
  readonly firstPerson?: readonly ComponentName[];
  /** By machine name. A machine with none has a box for a ghost. */
  readonly ghosts?: Readonly<Record<string, GhostModel>>;
  /** A point for "Show me" to mark when its guide gives rise to this event. */
  ghostMark?(event: GameEvent): Vector | undefined;
  readonly debug?: DebugView;
}

export interface GhostModel {
  /** The size that it is modelled at, in metres. It is stretched from that to the machine's. */
  readonly size: Vector;
  /** Round its centre, facing +Z. Only the brightness of their colours shows. */
  parts(): Part[];
  /** What is lower than this, in metres from its centre, swings as legs do. */
  readonly hips?: number;
  /** Metres above its centre at which "Show me" lays its trail. The default is just off the ground. */
  trailHeight?(size: Triple): number;
  /** How many ticks of the trail show before and after it. The default is all. */
  readonly trailTicks?: number;
}

/** What a feature adds to the debug panel, while the world has an entity `with` this component. */
export interface DebugView {
  readonly with: ComponentName;
  /** Switches that draw lines while they are on. */
  readonly lines?: Readonly<Record<string, { label: string; trace(frame: Frame, trace: Trace): void }>>;
  /** Switches that change the world. */
  readonly cheats?: Readonly<
    Record<string, { label: string; isOn(world: World): boolean; toggle(world: World): void }>
  >;
  stats?(world: World): { label: string; value: number }[];
}

/** One table from those of several views. */
export function mergeTables<Value>(
  tables: readonly (Readonly<Partial<Record<string, Value>>> | undefined)[],
): ReadonlyMap<string, Value> {
  return new Map(tables.flatMap((table) => Object.entries(table ?? {}) as [string, Value][]));
}
