import { emitter, fade, lamp, portal, renderable, room, sign, slight, sound, spotlight, sunbeam } from './appearance';
import { attached, parent } from './attachment';
import { faces } from './faces';
import { checkpoint, goal, hazard, prompt, trigger, volume } from './logic';
import { animation, model } from './model';
import { body, carried, collider } from './physical';
import { footing, player } from './player';
import { position, rotation, size, spin, velocity } from './space';

/** The engine's own components, under the names that prefabs, levels and systems use for them. */
export const CORE_COMPONENTS = {
  ...{ position, rotation, size, velocity, spin, collider, body, carried, attached, parent, player, footing },
  ...{ volume, trigger, goal, hazard, checkpoint, prompt },
  ...{
    renderable,
    faces,
    model,
    animation,
    fade,
    slight,
    emitter,
    sign,
    lamp,
    spotlight,
    sunbeam,
    room,
    portal,
    sound,
  },
};
