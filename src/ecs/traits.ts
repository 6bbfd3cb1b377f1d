import type { Column, VectorColumn } from './field';

/**
 * What a component can tell the engine and other features about its entities, so that they need not name it. A query
 * takes a trait wherever it takes a component. Each lists the fields that a component with that trait must have.
 */
export interface Traits {
  /** Moves by its own sweeps, and Havok has only a stand-in for it. `moved` is the last tick's travel in metres. */
  swept: { moved: VectorColumn };
  /** Knows the serial number of the `ground` that it stands on, or has 0. */
  stands: { ground: Column };
  /** A body or a machine, of `mass` kilograms. It presses plates, and can be pushed. */
  weighs: { mass: Column };
  /** Its box never turns. */
  upright: unknown;
  /** Is upright, and is drawn turned to `facing`, in degrees, in place of its view. */
  turnsBody: { facing: Column };
  /** Steers in three dimensions, and stands on nothing. */
  flies: unknown;
  /** Goes where its player steers, at up to `speed` m/s. */
  steered: { speed: Column };
  /** Its surface moves at `velocity` while `running`, and its box does not. */
  sliding: { velocity: VectorColumn; running: Column };
  /** Keeps the flag `sets` set while it is `on`. The flag is clear while nothing that drives it is on. */
  drivesFlag: { sets: Column<string>; on: Column };
  /** One of very many, which are listed apart so that a change to any other entity does not sort them again. */
  crowd: unknown;
  /** Likely to lose its collider. With no renderable it is glass. */
  fragile: unknown;
  /** Acts in every tick on each body that touches its box, so each counts toward the limit on contacts. */
  zone: unknown;
  /** Has a constraint in Havok, which is made again from the component whenever it is missing. */
  constrained: unknown;
  /** Its driver is still on the way into it, so it is drawn empty, and the camera travels to it. */
  boarding: unknown;
  /** Hazards do not burn it. */
  fireproof: unknown;
  /** Is drawn even with no renderable. */
  visible: unknown;
  /** Turns see-through in the camera's way, however large it is. */
  fades: unknown;
  /** Does not turn see-through in the camera's way for being narrow. */
  neverFades: unknown;
  /** The camera can see the player through it. */
  transparent: unknown;
}

export type Trait = keyof Traits;

export const TRAITS: readonly Trait[] = [
  'swept',
  'stands',
  'weighs',
  'upright',
  'turnsBody',
  'flies',
  'steered',
  'sliding',
  'drivesFlag',
  'crowd',
  'fragile',
  'zone',
  'constrained',
  'boarding',
  'fireproof',
  'visible',
  'fades',
  'neverFades',
  'transparent',
];
