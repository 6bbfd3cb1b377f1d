import { getQuaternion, getVector } from '../ecs/field';
import type { Steps } from '../ecs/registry';
import { rotate } from '../math/quaternion';
import { addScaled, dot, length, normalize, scale, UP, vector, type Vector } from '../math/vector';
import type { Behaviour, RouteRules, Senses } from '../rules/routes';
import { here, isGrounded, levelOffset, positionOf, undersideHeight } from '../sim/autopilot/senses';
import { guide } from '../sim/autopilot/steering';
import { FIELDS } from '../sim/autopilot/step-parts';

export interface CharacterSteps {
  /** Climbs the named ladder, up from its foot or down from its top. */
  ladder: { target: string };
}

/** Goes up the named ladder and onto its ledge, or from the ledge down to the ground. */
function* climbLadder(senses: Senses, { target }: Steps['ladder']): Behaviour {
  const { world, player } = senses;
  const id = world.named(target);
  if (id === undefined || !world.has(id, 'ladder')) return;
  const { rotation, size, position, ladder } = world.columns;
  const [centre, outward] = [getVector(position, id), rotate(getQuaternion(rotation, id), vector(0, 0, 1))];
  const rises = undersideHeight(senses) < centre.y;
  const onward = scale(outward, rises ? -1 : 1);
  const start = addScaled(centre, onward, -1);
  for (const steer = guide(senses, start); length(levelOffset(here(senses), start)) > 0.3;) yield { steer: steer() };
  const isThere = (): boolean =>
    rises ? undersideHeight(senses) > centre.y + size.y[id] / 2 - 0.3 : undersideHeight(senses) < centre.y;
  const steer = (): Vector => {
    const offset = levelOffset(here(senses), centre);
    const lined = normalize(addScaled(addScaled(offset, onward, -dot(offset, onward)), onward, 0.7));
    return scale(lined, ladder.rider[id] === world.serialOf(player) ? 1 : 0.5);
  };
  while (!isGrounded(senses) || !isThere()) yield { steer: steer() };
}

function otherEnd(senses: Senses, { target }: Steps['ladder'], from: Vector): Vector | undefined {
  const id = senses.world.named(target);
  if (id === undefined) return undefined;
  const [centre, { y }] = [positionOf(senses, id), senses.world.columns.size];
  return addScaled(centre, UP, ((from.y < centre.y ? y[id] : -y[id]) + y[senses.player]) / 2);
}

export const characterRoute: RouteRules = {
  steps: { ladder: { fields: { target: FIELDS.name }, hint: 'Take the ladder', run: climbLadder, end: otherEnd } },
  locomotion: {
    with: 'character',
    jump: {
      height: ({ world, player }) => world.columns.character.jumpHeight[player],
      isReady: isGrounded,
      isRising: (senses) => !isGrounded(senses),
    },
    stepHeight: ({ world, player }) => world.columns.character.stepHeight[player],
  },
};
