import type { ByComponent, ComponentName } from '../ecs/registry';
import type { Triple, Vector } from '../math/vector';
import type { EventType, GameEvent } from '../world/events';
import type { World } from '../world/world';
import type { AppearanceView } from './appearances';
import type { Trace } from './effects/debug-lines';
import type { Burst, ParticleEffect } from './effects/descriptions';
import type { ParticlePool } from './effects/particle-pool';
import type { ParticleRecipe } from './effects/recipes';
import type { Frame } from './frame';
import type { Part } from './geometry/part';
import type { LayerDefinition } from './layer';
import type { Spot } from './spots';

/** How a feature is drawn. Every part is optional. Where two views give the same name, the later one wins. */
export interface DrawingView extends AppearanceView {
  /** Set by the engine on a program's view, whose meshes have Babylon's own materials. */
  readonly isOwn?: boolean;
  /** Whatever a shape cannot draw: animation, shaders, offscreen passes. */
  readonly layers?: readonly LayerDefinition[];
  /** The particles for each name in the mechanic's `effects`. An effect with none gives off embers. */
  readonly effects?: Readonly<Record<string, ParticleEffect | ParticleRecipe>>;
  /** What each type of event gives off: an effect's name, a description, or a function such as `burst` makes. */
  readonly particles?: { readonly [Type in EventType]?: string | Burst | EventParticles<GameEvent<Type>> };
  /** Called after every tick, for particles that come from neither an emitter nor an event. */
  tickParticles?(pool: ParticlePool, world: World): void;
  /** The live light of an entity with this component, or undefined while it is off. */
  readonly spots?: ByComponent<(frame: Frame, id: number) => Spot | undefined>;
  /** Entities with one of these get a blob shadow, as players and bodies do. */
  readonly blobShadows?: readonly ComponentName[];
  /** Entities with one of these may move, appear or go, so they are not merged into the scenery. */
  readonly changing?: readonly ComponentName[];
  /** By machine name. A machine with none has a box for a ghost. */
  readonly ghosts?: Readonly<Record<string, GhostModel>>;
  /** A point for "Show me" to mark when its guide gives rise to this event. */
  ghostMark?(event: GameEvent): Vector | undefined;
  readonly debug?: DebugView;
}

/** `share` is the part of its particles that the preset can afford, from 0 to 1. */
export type EventParticles<Event> = (event: Event, pool: ParticlePool, world: World, share: number) => void;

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
