import { defineComponent } from '../../ecs/component';
import { condition } from '../../ecs/condition';
import { choice, list, meaning, number, text, textSchema, toggle, triple, unlistedAtDefault } from '../../ecs/field';

/** A box that detects what touches it, or passes through it, while `when` holds. The components below act on that. */
export const volume = defineComponent({
  fields: {
    when: condition(),
    /** Makes it unbounded, for logic that depends only on flags. */
    everywhere: toggle(false),
    /** `players` include echoes. `bodies` are crates, balls and parked machines, and not a cube that is driven. */
    notices: choice(['players', 'bodies', 'all'], 'players'),
    /** Narrows that to the placements with this name, or of this prefab. */
    only: meaning('placement', text()),
  },
  /** `byOthers` is set while all that occupies it is echoes and parked machines. */
  state: { occupied: toggle(false), byOthers: unlistedAtDefault(toggle(false)) },
});

/** Sets one flag, clears another, or both. */
export const trigger = defineComponent({
  needs: ['volume'],
  fields: { sets: text(), clears: meaning('flag', text()) },
});

/** Wins the level. */
export const goal = defineComponent({ needs: ['volume'] });

/** Loses the level, with `cause` as the message, and burns any other body whose centre is inside. */
export const hazard = defineComponent({
  needs: ['volume'],
  fields: { cause: text('Well done. Very well done.') },
});

/**
 * Where `restart` returns to: the level as authored, the player at this volume's position plus `offset`, and the
 * flags as they stood on arrival. Checkpoints count in the order they are placed, and only a later one takes over.
 */
export const checkpoint = defineComponent({
  needs: ['volume'],
  fields: {
    title: text(),
    objective: text(),
    offset: meaning('direction', triple()),
    /** The view on restarting, in degrees. */
    view: meaning('yaw', number(0)),
    /** Set on arrival. List every flag that this part needs, and a jump straight to it works too. */
    flags: list(textSchema),
  },
});

/** Shown while the player is in the volume. An action in braces, such as `{jump}`, is drawn as its key. */
export const prompt = defineComponent({ needs: ['volume'], fields: { text: text() } });
