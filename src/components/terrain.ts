import * as v from 'valibot';
import { defineComponent } from '../ecs/component';
import { choiceSchema, color, list, number, numberSchema, tupleSchema } from '../ecs/field';
import { recordSchema } from '../ecs/record';

/** A place on the ground, in metres from the terrain's centre. */
export type GroundPoint = readonly [x: number, z: number];

/** Brings the ground to `height` at its middle, and all over `flat` metres round that. A negative one is a hollow. */
export interface Hill {
  readonly at: GroundPoint;
  readonly radius: number;
  readonly height: number;
  readonly flat?: number;
}

const COVERS = ['meadow', 'lawn', 'gravel'] as const;

/** A level rectangle to build on, which meets the ground round it over `verge` metres. */
export interface Pad {
  readonly at: GroundPoint;
  readonly size: GroundPoint;
  readonly height: number;
  readonly verge?: number;
  readonly cover?: (typeof COVERS)[number];
}

/** Bare earth that curves from the first point to the last, past those between. */
export interface DirtTrack {
  readonly points: readonly GroundPoint[];
  readonly width: number;
}

const at = tupleSchema(['x', 'z']);
const [height, span] = [numberSchema(), numberSchema({ above: 0 })];
const hill = recordSchema({ at, radius: span, height, flat: v.optional(numberSchema({ min: 0 })) });
const pad = recordSchema({
  at,
  size: tupleSchema(['x', 'z'], { above: 0 }),
  height,
  verge: v.optional(span),
  cover: v.optional(choiceSchema(COVERS)),
});
const track = recordSchema({
  points: v.pipe(v.array(at, 'must be a list of points'), v.minLength(2, 'must have at least two points')),
  width: span,
});

/**
 * Ground, `size` wide and deep, that rolls up to `roll` metres above its position. `hills` and then `pads` reshape it
 * in order. Its last six cells slope back to its position's height, so that it meets whatever is beside it.
 */
export const terrain = defineComponent({
  fields: {
    seed: number(1, { min: 0, max: 0xffffffff, whole: true }),
    /** The side of a square of two triangles, in metres. A roll is about 14 of them long. */
    cell: number(1, { min: 0.25 }),
    roll: number(1, { min: 0 }),
    hills: list(hill as v.GenericSchema<Hill>),
    pads: list(pad as v.GenericSchema<Pad>),
    paths: list(track as v.GenericSchema<DirtTrack>),
    grass: color('#66a048'),
    /** How thick the tufts and flowers grow, from 0 to 1. */
    growth: number(1, { min: 0, max: 1 }),
  },
});
