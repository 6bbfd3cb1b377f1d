import type { Steps } from '../ecs/registry';
import type { Behaviour, RouteRules, Senses, StepDefinition } from '../rules/routes';
import { positionOf } from '../sim/autopilot/senses';
import { guide } from '../sim/autopilot/steering';
import { endsAtTarget, FIELDS, PAUSE, PRESS, tap } from '../sim/autopilot/step-parts';
import { currentLine, lengthOf, speakerIn, talkerFor } from '../systems/dialogue/conversation';

export interface DialogueSteps {
  /**
   * Walks up to the named character and listens to the end. It does the same for any conversation that starts on the
   * way. With `skip`, it presses through each line unread.
   */
  talk: { target: string; skip?: boolean };
}

declare module '../rules/routes' {
  interface Memory {
    /** Whether the latest `talk` step skips. */
    skipsLines?: boolean;
  }
}

/** Ticks for which a complete line stays on the screen. */
const READ_TICKS = 30;

/** Reads each line of a conversation, if one is going on. */
function* listen({ world, memory }: Senses): Behaviour {
  const { dialogue } = world.columns;
  for (let id, read = 0; (id = speakerIn(world)) !== undefined;) {
    memory.interrupter = world.serialOf(id);
    read = dialogue.typed[id] < lengthOf(currentLine(dialogue, id)) ? 0 : read + 1;
    if (read < READ_TICKS && !memory.skipsLines) yield {};
    else yield* tap('use');
    read %= READ_TICKS;
  }
}

function* talk(
  senses: Senses,
  { target, skip }: Steps['talk'],
  usedBy: (senses: Senses) => number | undefined,
): Behaviour {
  const { world, memory } = senses;
  const id = world.named(target);
  if (id === undefined) return;
  memory.skipsLines = skip;
  const steer = guide(senses, positionOf(senses, id));
  const isHeard = (): boolean => memory.interrupter === world.serialOf(id);
  for (memory.interrupter = undefined; !isHeard();) {
    if (usedBy(senses) === id) yield { hold: world.tick % PAUSE < PRESS ? ['use'] : [] };
    else yield { steer: steer() };
  }
}

/** `usedBy` gives the entity that a press of `use` would act on. */
export function talkStep(usedBy: (senses: Senses) => number | undefined): StepDefinition<Steps['talk']> {
  return {
    fields: { target: FIELDS.name, skip: FIELDS.maybeToggle },
    hint: 'Stop for a talk',
    run: (senses, step) => talk(senses, step, usedBy),
    end: endsAtTarget,
  };
}

export const dialogueRoute: RouteRules = {
  steps: { talk: talkStep(({ world, player }) => talkerFor(player, world.columns, world)) },
  interrupt: listen,
};
