import { emitter, lamp, portal, renderable, room, sign, sound, spotlight, sunbeam } from '../components/core/appearance';
import { character, flight, focus, gun } from '../components/characters';
import { dialogue } from '../components/dialogue';
import { mirror, pane, slight } from '../components/optics';
import { carried, hands, keepsake, kick, ladder, socket, sparring, thrown, walker } from '../components/walker';
import { dock } from '../components/docks';
import { faces } from '../components/core/faces';
import { spawner, stray, tally } from '../components/strays';
import { terrain } from '../components/terrain';
import { watcher } from '../components/cameras';
import { attached, breakable, decal, jet, latch, parent, pipe, refill, streak } from '../components/targets';
import type { Component, StoreOf, ValueOf } from './component';
import { checkpoint, goal, hazard, prompt, trigger, volume } from '../components/core/logic';
import { conveyor, dispensed, dispenser, door, fade, lift } from '../components/platforms';
import { city, model } from '../components/core/model';
import { gate, hull, ship } from '../components/ship';
import { body, collider, magnetic } from '../components/core/physical';
import { boost, drive, footing, magnet, player } from '../components/core/player';
import { position, rotation, size, spin, velocity } from '../components/core/space';

/** Every stock component, under the name that prefabs, levels and systems use for it. */
export const COMPONENTS = {
  position,
  rotation,
  size,
  velocity,
  spin,
  collider,
  body,
  magnetic,
  conveyor,
  lift,
  door,
  dispenser,
  dispensed,
  fade,
  volume,
  trigger,
  goal,
  hazard,
  checkpoint,
  prompt,
  player,
  footing,
  drive,
  boost,
  magnet,
  character,
  gun,
  focus,
  breakable,
  pipe,
  latch,
  refill,
  jet,
  attached,
  watcher,
  decal,
  streak,
  flight,
  stray,
  spawner,
  tally,
  parent,
  ship,
  hull,
  gate,
  model,
  city,
  terrain,
  walker,
  hands,
  carried,
  thrown,
  kick,
  ladder,
  keepsake,
  socket,
  sparring,
  dialogue,
  pane,
  mirror,
  slight,
  renderable,
  faces,
  emitter,
  sign,
  lamp,
  spotlight,
  sunbeam,
  room,
  portal,
  sound,
  dock,
} satisfies Record<string, Component>;

/** A program that has mechanics of its own adds their components here, with `declare module 'offcut'`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it is there to be added to
export interface OwnComponents {}

export type Components = typeof COMPONENTS & OwnComponents;
export type ComponentName = keyof Components;

/** The arrays of the named components, indexed by entity id. */
export type Columns<Name extends ComponentName = ComponentName> = { readonly [K in Name]: StoreOf<Components[K]> };

/** Values for any components, field by field. `null` takes away a component that would be inherited. */
export type ComponentValues = { readonly [K in ComponentName]?: ValueOf<Components[K]> | null };

/** Entity ids, oldest entity first. */
export type Ids = readonly number[];
