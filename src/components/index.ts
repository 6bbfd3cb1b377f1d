import { emitter, lamp, portal, renderable, room, sign, sound, spotlight, sunbeam } from './appearance';
import { character, flight, focus, gun } from './character';
import { dialogue } from './dialogue';
import { mirror, pane, slight } from './optics';
import { carried, hands, keepsake, kick, ladder, socket, sparring, thrown, walker } from './walker';
import { dock } from './dock';
import { faces } from './faces';
import { spawner, stray, tally } from './strays';
import { terrain } from './terrain';
import { watcher } from './security';
import { attached, breakable, decal, jet, latch, parent, pipe, refill, streak } from './targets';
import type { Component, StoreOf, ValueOf } from './component';
import { checkpoint, goal, hazard, prompt, trigger, volume } from './logic';
import { conveyor, dispensed, dispenser, door, fade, lift } from './machines';
import { city, model } from './models';
import { gate, hull, ship } from './ship';
import { body, collider, magnetic } from './physical';
import { boost, drive, footing, magnet, player } from './player';
import { position, rotation, size, spin, velocity } from './space';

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
