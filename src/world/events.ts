import type { ShipPart } from '../components/ship-airframe';
import type { Substance } from '../components/core/substance';
import type { Stance } from '../components/walker';
import type { Triple } from '../math/vector';

/** `target` is a placement's name, or else its prefab. */
interface Located {
  target: string;
  point: Triple;
}

/** Something that happened during a tick. Reports list these; sound, particles and the HUD answer them. */
export type Happening =
  /** A body of `mass` kg and this `substance` met a `surface`, closing at `speed` m/s. */
  | ({ type: 'impact'; substance: Substance; surface: Substance; mass: number; speed: number } & Located)
  | ({ type: 'boost' | 'boost-ready' } & Located)
  | ({ type: 'magnet-fitted' | 'magnet-on' | 'magnet-off' } & Located)
  | ({ type: 'dispensed' | 'burned' } & Located)
  /** An `ornament` has no collider, and so bars no way. */
  | ({ type: 'door'; ornament?: true } & Located)
  | ({ type: 'jump' | 'footstep' } & Located)
  | ({ type: 'shot' | 'empty' | 'refilled' } & Located)
  /** A rivet met a `surface`. The normal points out of it. */
  | ({ type: 'hit'; normal: Triple; surface: Substance } & Located)
  | ({ type: 'broken' | 'leak' | 'latched' | 'spotted' | 'jolted' } & Located)
  /** A stray was caught, the latest of `streak` in quick succession. */
  | ({ type: 'collected'; streak: number } & Located)
  /** A `part` of the ship touched a `surface`, closing at `speed` m/s, and lost `damage` of its hull. */
  | ({ type: 'contact'; normal: Triple; part: ShipPart; speed: number; damage: number; surface: Substance } & Located)
  /** A caged ship was put back where it last flew freely. */
  | ({ type: 'towed' } & Located)
  | ({ type: 'dialogue-start' | 'dialogue-end' } & Located)
  | ({ type: 'picked-up' | 'put-down' | 'thrown' | 'returned' | 'delivered' } & Located)
  /** A `kick` begins, and may then meet a surface or a sparring machine's guard. */
  | ({ type: 'kick' | 'blocked' | 'shoved' } & Located)
  | ({ type: 'kicked'; surface: Substance } & Located)
  /** A dock has put the player in another machine. */
  | ({ type: 'docked' } & Located)
  | ({ type: 'stance'; stance: Stance } & Located)
  | { type: 'flashlight' | 'slow' | 'assist'; on: boolean }
  | { type: 'flag'; flag: string }
  | { type: 'checkpoint'; target: string }
  | { type: 'won' }
  | { type: 'lost'; cause: string }
  | { type: 'restart' };

export type GameEvent = { tick: number } & Happening;
