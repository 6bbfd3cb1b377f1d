import * as v from 'valibot';
import { defineComponent } from '../../ecs/component';
import { choiceSchema, colorSchema, data, textSchema, type Column, type Field } from '../../ecs/field';
import { MATERIAL_NAMES, type MaterialName } from './materials';
import { meant } from '../../ecs/outline';
import { recordSchema } from '../../ecs/record';

export interface Face {
  readonly material?: MaterialName;
  readonly color?: string;
  /** `tile`, the default, keeps the pattern its own size; `stretch` fits one tile to the face. */
  readonly fit?: 'tile' | 'stretch';
  /** The name of an entity whose live picture the face then shows, if a view draws one. */
  readonly camera?: string;
}

/** The front is +Z and the left is +X, as they are for a player. */
export const FACE_NAMES = ['front', 'back', 'left', 'right', 'top', 'bottom'] as const;

function faceSchema(materials: readonly string[]): v.GenericSchema {
  const schema = recordSchema({
    material: v.optional(choiceSchema(materials)),
    color: v.optional(colorSchema),
    fit: v.optional(choiceSchema(['tile', 'stretch'])),
    camera: v.optional(meant('placement', textSchema)),
  });
  return v.nullable(schema);
}

function face(): Field<Face | null, Column<Face | null>> {
  return {
    ...data<Face | null>(null, faceSchema(MATERIAL_NAMES)),
    choicesFrom: 'materials',
    schemaWith: faceSchema,
    // Always the same keys in the same order, so that the hash does not depend on how a file wrote them.
    write: (store, id, value) =>
      void (store[id] = value && {
        material: value.material,
        color: value.color,
        fit: value.fit,
        camera: value.camera,
      }),
  };
}

/** Gives single faces of a box a look of their own. The front is +Z, and the left is +X. */
export const faces = defineComponent({
  needs: ['renderable'],
  fields: { front: face(), back: face(), left: face(), right: face(), top: face(), bottom: face() },
});
