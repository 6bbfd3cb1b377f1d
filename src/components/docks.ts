import { defineComponent } from '../ecs/component';
import { meaning, text } from '../ecs/field';

/** The flag that is set while the player is in a machine that a dock gave it. */
export function machineFlag(prefab: string): string {
  return `machine:${prefab}`;
}

/** Swaps the player whose centre comes over it for another machine, where it stands, and sets the flag `machine:<prefab>`. */
export const dock = defineComponent({
  needs: ['volume'],
  fields: {
    /** Any prefab that is a player, the level's own included. */
    prefab: meaning('prefab', text('cube')),
  },
  spawns: () => ({}),
  setsFlags: ({ prefab = 'cube' }) => [machineFlag(prefab)],
});
