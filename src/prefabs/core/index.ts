import {
  ball,
  barrier,
  block,
  crate,
  decor,
  emitter,
  lamp,
  model,
  portal,
  room,
  sign,
  sound,
  spotlight,
  sunbeam,
} from './structure';
import { checkpoint, furnace, goal, prompt, trigger } from './volumes';

export const CORE_PREFABS = {
  ...{ block, decor, barrier, crate, ball, model },
  ...{ sign, lamp, spotlight, sunbeam, room, portal, emitter, sound },
  ...{ goal, furnace, trigger, checkpoint, prompt },
};
