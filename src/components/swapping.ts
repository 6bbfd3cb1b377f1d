import { defineComponent } from '../ecs/component';
import { meaning, number, text, triple } from '../ecs/field';
import type { ActionDeclaration } from './core/actions';

/** The farthest that the offcut hops, in metres between the surfaces of two machines. */
export const SWAP_REACH = 3;

/** How long a hop is shown for. The new machine answers from the first tick. */
export const HOP_TICKS = 20;

/** The `origin` of the offcut while it is in no machine. */
export const HOPPED_OUT = '#out';

/** The flag that is set while the player is in the machine of this `origin`, after a swap. */
export function drivingFlag(origin: string): string {
  return `driving:${origin}`;
}

/** On a machine that the offcut is hopping into. `from` is the top of the one that it left, whose `width` it had if that was the offcut alone. */
export const hop = defineComponent({
  needs: ['player'],
  transient: true,
  traits: ['boarding'],
  state: { from: triple(), width: number(0, { min: 0 }), ticks: number(0, { min: 0, max: HOP_TICKS, whole: true }) },
});

/** With a `prefab`, such as `cube`, a `swap` with no parked machine in reach leaves the machine as one of those. */
export const hopOut = defineComponent({ fields: { prefab: meaning('prefab', text()) }, spawns: () => ({}) });

export const SWAPPING_ACTIONS = {
  swap: { bit: 21, label: 'Swap machines', keys: ['KeyB'], pad: ['PadRS'] },
} satisfies Record<string, ActionDeclaration>;
