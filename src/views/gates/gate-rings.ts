import type { Viewpoint } from '../../camera/viewpoint';
import { PALETTE } from '../../components/core/materials';
import { getQuaternion, getVector } from '../../ecs/field';
import { fromAngles, rotate } from '../../math/quaternion';
import { smoothstep } from '../../math/scalar';
import { add, distance, vector } from '../../math/vector';
import { linear } from '../../render/colors';
import type { Ring } from '../../render/effects/rings';
import type { World } from '../../world/world';
import { courseOf } from './course';

const YELLOW = linear(PALETTE.wayOn, 1.8);
const PASSED = linear('#7dffc0', 1.8);
/** How strongly each gate after the next shows. Those further on would only confuse. */
const LATER = [0.5, 0.18];
/** Seconds that a passed gate takes to fade. */
export const FADE = 0.8;
/** Thin rings run through the next gate the way it is flown, over this many of its radii. */
const ECHOES = 3;
const ECHO_RUN = 1.5;
/** The beacon's radius, as a share of its distance. */
const BEACON = 0.028;

function ringOf({ columns: { position, rotation, size } }: World, id: number, swell = 1): Ring {
  return {
    centre: getVector(position, id),
    rotation: getQuaternion(rotation, id),
    radii: [(swell * size.x[id]) / 2, (swell * size.y[id]) / 2],
    weight: 0.065,
    color: YELLOW,
    strength: 1,
  };
}

function echoesOf(gate: Ring, time: number): Ring[] {
  return Array.from({ length: ECHOES }, (_, i) => {
    const share = (time * 0.5 + i / ECHOES) % 1;
    const along = rotate(gate.rotation, vector(0, 0, (share - 0.5) * ECHO_RUN * gate.radii[0]));
    return { ...gate, centre: add(gate.centre, along), weight: 0.012, strength: 0.6 * Math.sin(share * Math.PI) };
  });
}

/** The course as it looks at `time` seconds, far gates first, `sincePassed` seconds after the last was flown. */
export function gateRings(world: World, time: number, sincePassed: number): Ring[] {
  const { gates, passed } = courseOf(world);
  const rings = gates
    .slice(passed + 1, passed + 1 + LATER.length)
    .map((id, i): Ring => ({ ...ringOf(world, id), weight: 0.035, strength: LATER[i], chevrons: 0.5 }))
    .reverse();
  if (passed < gates.length) {
    const next = ringOf(world, gates[passed]);
    rings.push(...echoesOf(next, time), { ...next, chevrons: time * 0.35 });
  }
  const faded = sincePassed / FADE;
  if (passed > 0 && faded < 1)
    rings.push({ ...ringOf(world, gates[passed - 1], 1 + faded * 0.6), color: PASSED, strength: (1 - faded) ** 2 });
  return rings;
}

/** Marks the next gate's middle from afar, at one size on the screen. It fades as the gate itself fills the view. */
export function beaconOf(world: World, { position, yaw, pitch }: Viewpoint): Ring | undefined {
  const { gates, passed } = courseOf(world);
  if (passed === gates.length) return undefined;
  const gate = ringOf(world, gates[passed]);
  const away = distance(position, gate.centre);
  return {
    ...gate,
    rotation: fromAngles(yaw, pitch),
    radii: [away * BEACON, away * BEACON],
    weight: 0.12,
    // With them comes the dark keyline, without which it is lost among lit windows.
    chevrons: 0.5,
    strength: smoothstep(4, 8, away / gate.radii[0]),
  };
}
