import { defineComponent } from '../../ecs/component';
import { choice, text } from '../../ecs/field';

export const MODEL_COLLIDERS = ['mesh', 'hull', 'boxes', 'none'] as const;

/**
 * An OBJ, glTF or GLB `file`, relative to the level. It is solid as its own triangles, as their convex `hull`, or as
 * one box for each object. A simpler `colliderFile` may stand in for that.
 */
export const model = defineComponent({
  fields: { file: text(), collider: choice(MODEL_COLLIDERS, 'mesh'), colliderFile: text() },
});
