import * as v from 'valibot';
import { defineComponent } from '../ecs/component';
import { condition } from '../ecs/condition';
import { data, list, meaning, number, text, textSchema, toggle, tripleSchema } from '../ecs/field';
import type { Triple } from '../math/vector';

/**
 * A body that cannot be lost. While `when` holds, if it is left away from `home` for `patience` seconds it goes back
 * there. Home starts as its own position, and then is the last firm, dry ground that it was carried over. From under
 * water it goes back within a second. A socket that takes it sets `sets`.
 */
export const keepsake = defineComponent({
  needs: ['body'],
  traits: ['fireproof'],
  fields: {
    sets: text(),
    when: condition(),
    home: meaning('point', data<Triple | null>(null, v.nullable(tripleSchema() as v.GenericSchema<Triple>))),
    patience: number(8, { above: 0 }),
    /** Whether a socket takes it. */
    fits: toggle(true),
  },
  state: { away: number(0) },
});

/** Takes each keepsake that comes inside it, and counts them by setting the next flag of `counts`. */
export const socket = defineComponent({ fields: { counts: list(textSchema) } });
