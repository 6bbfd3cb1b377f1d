import type { Route, Step } from '../../document/route';
import { curve, SHORTCUTS, type Mark } from '../../generators/city/airways';
import { toTriple, type Vector } from '../../math/vector';

/** The course through all three shortcuts, drawn toward the inside of each gate. */
const LINE: readonly Mark[] = [
  { at: [-800, 48, 0], yaw: 90 },
  { at: [-684.5, 41, -1], yaw: 90, pitch: -6 }, // avenue
  { at: [-478, 25.5, -1], yaw: 90 }, // mills
  { at: [-296, 37.5, -4.5], yaw: 103 }, // railway
  { at: [-156, 24.5, -56.5], yaw: 136, pitch: -2 }, // park
  { at: [-86, 15.5, -166.5], yaw: 146, pitch: -5 }, // bank
  { at: [-7.5, 7, -214], yaw: 106, pitch: -8 },
  { at: [97, -8.5, -242], yaw: 94 }, // stone bridge
  { at: [302.5, -4.5, -248.5], yaw: 88 }, // iron bridge
  { at: [495.5, 18.5, -257], yaw: 109, pitch: 5 }, // tower bridge
  { at: [630.5, 28, -353.5], yaw: 172 }, // docks
  { at: [576.5, 22, -472], yaw: 224, pitch: -4 }, // quay
  { at: [466.5, 16, -488], yaw: 257, pitch: -3 },
  { at: [344.5, 15, -493.5], yaw: 268, pitch: -1 }, // cranes
  { at: [147, 15, -496.5], yaw: 270 }, // last crane
  { at: [-50, 15, -500], yaw: 270 },
  { at: [-299.5, 16, -492.5], yaw: 281, pitch: 1 }, // viaduct
  { at: [-449.5, 32, -437], yaw: 322 }, // gasworks
  { at: [-493, 24.5, -270.5], yaw: -8 }, // river
  { at: [-497, 16, -120], yaw: 0, pitch: -1 },
  { at: [-497.5, 12, 95.5], yaw: 3 }, // tunnel
  { at: [-493.5, 8.5, 295.5], yaw: 20, pitch: 1 }, // old town
  { at: [-407, 12.5, 397], yaw: 45, pitch: 1 },
  { at: [-299, 14, 490.5], yaw: 81 }, // arches
  { at: [-97.5, 14, 498.5], yaw: 90 }, // strip
  { at: [247, 19, 493.5], yaw: 108, pitch: 1 }, // fair
  { at: [386, 42, 384], yaw: 175, pitch: 8 }, // downtown
  { at: [336.5, 77, 147.5], yaw: 203, pitch: 11 }, // spire
  { at: [254.5, 105.5, 65.5], yaw: 283, pitch: 17 }, // climb
  { at: [164.5, 144.5, 150], yaw: 4, pitch: 14 }, // higher
  { at: [249, 167, 237.5], yaw: 84, pitch: -2 }, // top
  { at: [441.5, 103.5, 167], yaw: 111, pitch: -26 }, // dive
  { at: [596.5, 46.5, 127], yaw: 100, pitch: -14 },
  { at: [689.5, 19.5, 105.5], yaw: 89, pitch: -7 }, // town gate
  { at: [774.5, 18, 118.5], yaw: 80, pitch: -3 },
  { at: [838.5, 15, 105], yaw: 68, pitch: -6 },
  { at: [865, 13, 100], yaw: 90 }, // toll
  { at: [985, 26, 100], yaw: 90 }, // dawn
  { at: [1085, 40, 100], yaw: 90 },
];

/** Metres between the points that it flies through. */
const STEP = 30;

function isAtSlot({ x, z }: Vector): boolean {
  const { gap } = SHORTCUTS.slot;
  return Math.abs(x - gap[0] - 10) < 70 && Math.abs(z - gap[2]) < 20;
}

function burnTo(point: Vector): Step {
  return { do: 'fly', to: toTriple(point), hold: isAtSlot(point) ? ['fire', 'roll-left'] : ['fire'] };
}

/** The quickest run found, with the afterburner held from the start. */
export const fastest: Route = [{ steps: LINE.slice(1).flatMap((mark, i) => curve(LINE[i], mark, STEP).map(burnTo)) }];
