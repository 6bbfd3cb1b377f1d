import { flattenPrefabs } from '../world/prefab';
import { conveyor, crate, dispenser, door, lift } from './machines';
import { cube, magnetCube } from './players';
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
} from './structure';
import { checkpoint, furnace, goal, prompt, trigger } from './volumes';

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
  cube,
  'magnet-cube': magnetCube,
};

export type StockName = keyof typeof STOCK;

/** The prefabs that every level can place, with `extends` resolved. */
export const STOCK_PREFABS = flattenPrefabs(STOCK);
