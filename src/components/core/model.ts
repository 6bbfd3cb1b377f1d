import { defineComponent } from '../../ecs/component';
import { choice, list, number, text, textSchema, toggle, triple, unlistedAtDefault } from '../../ecs/field';

export const MODEL_COLLIDERS = ['mesh', 'hull', 'boxes', 'none', 'shape'] as const;

/**
 * An OBJ, glTF or GLB `file`, relative to the level. It is solid as its own triangles, as their convex `hull`, or as
 * one box for each object. A simpler `colliderFile` may stand in for that. With `shape`, and by default on a machine,
 * or beside a `renderable` with a `body` or an `animation`, the entity keeps its own collider and the model is fitted to its height.
 */
export const model = defineComponent({
  fields: {
    file: text(),
    collider: choice(MODEL_COLLIDERS, 'mesh'),
    colliderFile: text(),
    /** Names of nodes that are neither drawn nor solid, along with their children. */
    hide: unlistedAtDefault(list(textSchema)),
    /** For a fitted model: how many times the entity's height it is drawn. */
    scale: unlistedAtDefault(number(1, { above: 0 })),
    /** For a fitted model: metres from the middle of the entity's base, in its own axes. */
    offset: unlistedAtDefault(triple()),
    /** For a fitted model: degrees to turn it, if it does not face +Z. */
    yaw: unlistedAtDefault(number(0)),
  },
});

/**
 * Plays a `clip` of the entity's `model`. While that is empty, it plays `idle`, `walk`, `run` or `air` by how the entity
 * moves, or the file's first clip if it names none of those.
 */
export const animation = defineComponent({
  fields: {
    clip: text(),
    /** Seconds of a clip for each second. A negative speed plays it backward. */
    speed: number(1, { min: -1000, max: 1000 }),
    /** Whether `clip` repeats. Otherwise it holds its last pose. */
    loop: toggle(true),
    /** Seconds of cross-fade when the clip changes. */
    blend: number(0.2, { min: 0 }),
    idle: text(),
    walk: text(),
    run: text(),
    /** Plays once and holds, while a machine that walks is off the ground. */
    air: text(),
    /** The speed over the ground, in m/s, from which `run` takes over from `walk`. */
    runFrom: number(3, { min: 0 }),
  },
  state: {
    /** The clip that shows, the seconds into it, and whether it repeats or has come to its end. */
    playing: text(),
    time: number(0),
    repeats: toggle(false),
    ended: toggle(false),
    /** The same of the clip that is fading out, and its share of the pose. */
    previous: text(),
    previousTime: number(0),
    previousRepeats: toggle(false),
    previousShare: number(0, { min: 0, max: 1 }),
    /** Where the entity was a tick ago, once `started`. */
    from: triple(),
    started: toggle(false),
  },
});
