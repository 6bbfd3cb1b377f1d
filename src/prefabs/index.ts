import { flattenPrefabs } from '../world/prefab';
import { conveyor, crate, dispenser, door, lift } from './machines';
import { cube, drone, gunner, magnetCube, ship, walker } from './players';
import { city, model, terrain } from './scenery';
import { bulletHole, camera, glass, pipe, rivets, steamJet, target, tracer } from './security';
import {
  barrier,
  block,
  decor,
  emitter,
  lamp,
  metal,
  portal,
  room,
  sign,
  sound,
  spotlight,
  sunbeam,
} from './core/structure';
import { stray, straySpawner } from './strays';
import { checkpoint, dock, furnace, gate, goal, prompt, trigger } from './core/volumes';
import { can, fuse, ladder, mirror, npc, pane, socket, sparringMachine, water } from './yard';

const STOCK = {
  block,
  metal,
  decor,
  barrier,
  sign,
  lamp,
  spotlight,
  sunbeam,
  room,
  portal,
  emitter,
  sound,
  crate,
  conveyor,
  lift,
  door,
  dispenser,
  goal,
  furnace,
  trigger,
  checkpoint,
  prompt,
  dock,
  glass,
  pipe,
  camera,
  target,
  rivets,
  'bullet-hole': bulletHole,
  tracer,
  'steam-jet': steamJet,
  cube,
  'magnet-cube': magnetCube,
  gunner,
  drone,
  stray,
  'stray-spawner': straySpawner,
  walker,
  npc,
  ladder,
  can,
  fuse,
  socket,
  'sparring-machine': sparringMachine,
  pane,
  mirror,
  water,
  ship,
  gate,
  model,
  city,
  terrain,
};

export type StockName = keyof typeof STOCK;

/** The prefabs that every level can place, with `extends` resolved. */
export const STOCK_PREFABS = flattenPrefabs(STOCK);
