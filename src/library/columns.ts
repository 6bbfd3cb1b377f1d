import type { Columns as EveryColumn, ComponentName, OwnComponents } from '../ecs/registry';

/** A field that is added to a stock component goes here, so that a test which lists the others still compiles. */
interface OptionalFields {
  attached: 'parentStart' | 'placed' | 'placedAt' | 'placedFacing';
  carried: 'by';
  character: 'mass' | 'landing' | 'lead' | 'exposed';
  collider: 'bounce' | 'opaque';
  drive: 'support' | 'lastSupport' | 'resting';
  footing: 'drift' | 'steep';
  model: 'hide' | 'scale' | 'offset' | 'yaw';
  player: 'parked' | 'echo' | 'inside' | 'origin' | 'docked';
  ship: 'switched';
  spawner: 'surveyed' | 'grounded' | 'spread';
  stray: 'grounded' | 'slopeX' | 'slopeZ';
  volume: 'notices' | 'only' | 'byOthers';
}

type WithOptional<Store, Optional extends string> = Omit<Store, Optional> &
  Partial<Pick<Store, Optional & keyof Store>>;

/** The arrays of the named components, indexed by entity id. `world.columns` has the optional ones for certain. */
export type Columns<Name extends ComponentName = ComponentName> = {
  readonly [K in Name]: K extends Exclude<keyof OptionalFields, keyof OwnComponents>
    ? WithOptional<EveryColumn[K], OptionalFields[K]>
    : EveryColumn[K];
};
