import { holds } from '../ecs/condition';
import { getQuaternion, getVector } from '../ecs/field';
import type { Action } from '../components/core/intent';
import { loadOf } from '../systems/walker/handling';
import { COMMITTED } from '../systems/walker/sparring';
import type { StepKinds } from '../document/route';
import { direction, yawOf } from '../math/heading';
import { rotate } from '../math/quaternion';
import { wrapDegrees } from '../math/scalar';
import { addScaled, dot, fromTriple, length, normalize, scale, vector, type Vector } from '../math/vector';
import { currentLine, lengthOf, speakerOf } from '../systems/dialogue/conversation';
import { useOf } from '../systems/walker/use';
import { here, isGrounded, levelOffset, positionOf, soles, type Behaviour, type Senses, type Wish } from '../sim/autopilot/senses';
import { guide, steerTo } from '../sim/autopilot/steering';

/** Ticks for which a key is down, and then up for long enough that even a late hand sees what it did. */
const PRESS = 5;
const PAUSE = 14;
/** Ticks to leave a whole line on show. */
const READING = 30;
/** A throw is given this many ticks to land. */
const FLIGHT = 150;
/** Degrees off a target that the view may be for a throw. */
const ON_TARGET = 5;
/** Metres from a sparring machine's centre to fight from. */
const SPARRING_RANGE = 1.35;

function* tap(action: Action, wish: Wish = {}): Behaviour {
  for (let tick = 0; tick < PRESS + PAUSE; tick++) yield { ...wish, hold: tick < PRESS ? [action] : [] };
}

/** Reads each line of a conversation, if one is going on. */
export function* listen({ world, memory }: Senses): Behaviour {
  const { dialogue } = world.columns;
  for (let id, read = 0; (id = speakerOf(world.having('dialogue'), world.columns)) !== undefined;) {
    memory.heard = world.serialOf(id);
    read = dialogue.typed[id] < lengthOf(currentLine(dialogue, id)) ? 0 : read + 1;
    if (read < READING) yield {};
    else yield* tap('use');
    read %= READING;
  }
}

export function* talk(senses: Senses, { target }: StepKinds['talk']): Behaviour {
  const { world, player, memory } = senses;
  const id = world.named(target);
  if (id === undefined) return;
  const steer = guide(senses, positionOf(senses, id));
  const isHeard = (): boolean => memory.heard === world.serialOf(id);
  for (memory.heard = undefined; !isHeard();) {
    if (useOf(player, world.columns, world)?.target === id) yield { hold: world.tick % PAUSE < PRESS ? ['use'] : [] };
    else yield { steer: steer() };
  }
}

export function* take(senses: Senses, { target }: StepKinds['take']): Behaviour {
  const { world, player } = senses;
  for (let id; (id = world.named(target)) !== undefined && loadOf(world, senses.player) !== id;) {
    const use = useOf(player, world.columns, world);
    if (use?.does === 'put-down' || use?.target === id) yield* tap('use');
    else
      for (let tick = 0, steer = guide(senses, positionOf(senses, id)); tick < PRESS; tick++) yield { steer: steer() };
  }
}

/** Fetches the same thing again after a miss, and throws from the same place. */
export function* toss(senses: Senses, { target, at, until = [] }: StepKinds['throw']): Behaviour {
  const { world, player } = senses;
  const [mark, thing, stand] = [
    target === undefined ? undefined : world.named(target),
    loadOf(world, senses.player),
    here(senses),
  ];
  const point = mark === undefined ? at && fromTriple(at) : positionOf(senses, mark);
  if (!point || thing === undefined) return;
  const name = world.labelOf(thing).name;
  const aside = (): number =>
    Math.abs(wrapDegrees(yawOf(levelOffset(here(senses), point)) - world.columns.player.yaw[player]));
  do {
    if (name !== undefined) yield* take(senses, { target: name });
    for (const steer = guide(senses, stand); length(levelOffset(here(senses), stand)) > 0.6;) yield { steer: steer() };
    while (aside() > ON_TARGET) yield { look: point };
    yield* tap('fire', { look: point });
    for (let tick = 0; tick < FLIGHT && !holds(until, world.flags); tick++) yield { look: point };
  } while (!holds(until, world.flags));
}

/** Circles out of each punch, and kicks while the machine is open. */
export function* spar(senses: Senses, { target }: StepKinds['spar']): Behaviour {
  const { world } = senses;
  const id = world.named(target);
  if (id === undefined || !world.has(id, 'sparring')) return;
  const { stance, time, windUp } = world.columns.sparring;
  const centre = positionOf(senses, id);
  while (stance[id] !== 'down') {
    const from = levelOffset(centre, here(senses));
    const dodges = stance[id] === 'punch' || (stance[id] === 'wind-up' && time[id] > windUp[id] * (0.8 - COMMITTED));
    const spot = addScaled(centre, direction(yawOf(from) + (dodges ? 50 : 0)), SPARRING_RANGE);
    if (stance[id] === 'open' && length(from) < SPARRING_RANGE + 0.3) yield* tap('fire', { look: centre });
    else yield { steer: dodges ? normalize(levelOffset(here(senses), spot)) : steerTo(senses, spot), look: centre };
  }
}

/** Goes up the named ladder and onto its ledge, or from the ledge down to the ground. */
export function* scaleLadder(senses: Senses, { target }: StepKinds['ladder']): Behaviour {
  const { world, player } = senses;
  const id = world.named(target);
  if (id === undefined || !world.has(id, 'ladder')) return;
  const { rotation, size, position, ladder } = world.columns;
  const [centre, outward] = [getVector(position, id), rotate(getQuaternion(rotation, id), vector(0, 0, 1))];
  const rises = soles(senses) < centre.y;
  const onward = scale(outward, rises ? -1 : 1);
  const start = addScaled(centre, onward, -1);
  for (const steer = guide(senses, start); length(levelOffset(here(senses), start)) > 0.3;) yield { steer: steer() };
  const isThere = (): boolean => (rises ? soles(senses) > centre.y + size.y[id] / 2 - 0.3 : soles(senses) < centre.y);
  const steer = (): Vector => {
    const offset = levelOffset(here(senses), centre);
    const lined = normalize(addScaled(addScaled(offset, onward, -dot(offset, onward)), onward, 0.7));
    return scale(lined, ladder.rider[id] === world.serialOf(player) ? 1 : 0.5);
  };
  while (!isGrounded(senses) || !isThere()) yield { steer: steer() };
}
