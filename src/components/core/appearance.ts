import * as v from 'valibot';
import { defineComponent } from '../../ecs/component';
import { condition } from '../../ecs/condition';
import {
  choiceSchema,
  color,
  colorSchema,
  data,
  number,
  openChoice,
  text,
  toggle,
  type Column,
  type Field,
} from '../../ecs/field';
import type { Effects, Loops, OpenName, Shapes } from '../../ecs/registry';
import type { MaterialName } from './materials';

export type Shape = keyof Shapes;
type Effect = OpenName<Effects>;
type LoopName = OpenName<Loops>;

// The choices in these lists are the engine's own. Mechanics add theirs, and a game's rules hold them all.
export const SHAPES = ['box', 'cylinder', 'cone', 'ball', 'sphere', 'pipe', 'crate', 'flag', 'coals'] as const;
export const EFFECTS = ['flames', 'embers', 'sparks', 'motes', 'fireworks'] as const;
export const LOOPS = ['furnace', 'machine', 'room', 'birds', 'night', 'bell'] as const;

function materialOrAuto(): Field<MaterialName, Column<MaterialName>> {
  return { ...openChoice<MaterialName>('materials', 'auto'), schemaWith: (names) => choiceSchema(['auto', ...names]) };
}

/** How an entity is drawn, stretched to its `size`. */
export const renderable = defineComponent({
  fields: {
    shape: openChoice<OpenName<Shapes>>('shapes', 'box'),
    /** `auto` follows the entity: `bouncy` from a bounce of 0.3, card, wood or steel by a body's mass, and otherwise concrete. `marking` is paint that shows in the shade. */
    material: materialOrAuto(),
    /** Replaces the material's own colour. */
    color: data<string | null>(null, v.nullable(colorSchema)),
    /** The radius of rounded edges, in metres. */
    round: number(0.04, { min: 0 }),
  },
});

/** Emits `rate` particles a second from inside its `size`. The particles are only visual. */
export const emitter = defineComponent({
  fields: {
    effect: openChoice<Effect>('effects', 'embers'),
    rate: number(10, { min: 0, max: 10_000 }),
    when: condition(),
  },
  /** `owed` is the fraction of a particle carried over; `due` is how many this tick emits. */
  state: { owed: number(0), due: number(0) },
});

/** Lettering that faces the entity's +Z and fits its `size`. */
export const sign = defineComponent({
  fields: { text: text(), color: color('#f6ecd9'), glows: toggle(false) },
});

/**
 * A fixed light that is baked into the scenery at load, so a level can have many. It fades out by `range` metres. With
 * an `angle` under 360 degrees it is a cone along the entity's +Z.
 */
export const lamp = defineComponent({
  fields: {
    color: color('#ffe9c4'),
    intensity: number(1, { min: 0 }),
    range: number(9, { above: 0, max: 100 }),
    angle: number(360, { min: 1, max: 360 }),
  },
});

/** A live light along the entity's +Z with a visible cone, `angle` degrees across. The nearest three that are on shine. */
export const spotlight = defineComponent({
  fields: {
    color: color('#ffcf6b'),
    intensity: number(1, { min: 0 }),
    angle: number(45, { min: 1, max: 150 }),
    range: number(10, { above: 0, max: 1000 }),
    when: condition(),
  },
});

/** Shafts of sunlight, `length` metres long, from the opening that the entity's `size` spans. */
export const sunbeam = defineComponent({ fields: { length: number(12, { above: 0 }) } });

/** The interior of a room. What is inside is drawn only from within, or through a portal. */
export const room = defineComponent({
  /** The share of the level's ambient light that gets in. */
  fields: { ambient: number(1, { min: 0, max: 10 }) },
});

/** An opening that joins the rooms, or the room and the outdoors, at the two ends of its thinnest side. */
export const portal = defineComponent({});

/** A sound that plays here all the time, except a `bell`: that rings once, when the same entity's `trigger` sets its flag. */
export const sound = defineComponent({
  fields: { loop: openChoice<LoopName>('loops', 'machine'), gain: number(1, { min: 0, max: 4 }) },
});

/** `opacity` falls from 1 to 0 over `duration` seconds, and then the entity is removed. */
export const fade = defineComponent({
  fields: { duration: number(1, { above: 0 }) },
  state: { opacity: number(1) },
});

/** Turns see-through between the camera and the player, rather than pulling the camera in. Small things always do. */
export const slight = defineComponent({});
