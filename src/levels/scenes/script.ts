import { clamp, lerp, smoothstep } from '../../math/scalar';
import { sin } from '../../math/trig';
import { add, fromTriple, mix, vector, ZERO, type Triple, type Vector } from '../../math/vector';
import type { Level } from '../../document/level';
import type { World } from '../../world/world';

/** What the script did with a machine in one tick. */
export interface Motion {
  moved: Vector;
  grounded: boolean;
  yaw: number;
}

/** A machine in a scene. It is the placement named `old` or `new`. */
interface Mount {
  /** The middle of the cube while it is aboard, once the machine has arrived and before it leaves. */
  seat: Triple;
  /** The way that the cube faces there. */
  yaw: number;
  /** Metres that the hop from it or to it, or its own flight to the cube, rises over a straight line. */
  arc: number;
  /** Runs each tick, for a machine that is drawn by more than its position. */
  pose?: (world: World, id: number, motion: Motion) => void;
}

/** The cube arrives in one machine, changes to the next, and tries it out. */
export interface ChangeoverScene {
  stage: Level;
  line: string;
  old: Mount & { from: Triple };
  /** The cube hops across by way of this. With none it sits still, and is fetched. */
  perch?: Triple;
  /** One that fetches the cube waits at `from`, and comes down on it. Then it jumps for joy, or flies off by `away`. */
  new: Mount & { from?: Triple; away?: Triple };
}

/** The script, in seconds. */
export const BEATS = { arrived: 1.3, out: 2, perched: 2.6, leap: 3.4, seated: 4.3, away: 5.1, end: 7 } as const;

/** Where everything is at one moment. The machines are given as offsets from where they are placed. */
interface SceneLayout {
  old: Vector;
  new: Vector;
  cube: { position: Vector; yaw: number; pitch: number };
}

/** Each of a machine's jumps for joy, in seconds and metres. */
const JUMP = { time: 0.5, height: 0.4, count: 2 };
/** Degrees that the cube tips back to look up. */
const CRANE = 20;

function shareOf(from: number, to: number, time: number): number {
  return clamp((time - from) / (to - from), 0, 1);
}

function hop(from: Vector, to: Vector, arc: number, share: number): Vector {
  return add(mix(from, to, share), vector(0, 4 * arc * share * (1 - share), 0));
}

function tryOut({ away }: ChangeoverScene['new'], time: number): Vector {
  const gone = shareOf(BEATS.away - 0.3, BEATS.end, time);
  if (away) return vector(away[0] * gone * gone * gone, away[1] * gone * gone, away[2] * gone * gone * gone);
  const jumps = JUMP.count * shareOf(BEATS.away, BEATS.away + JUMP.count * JUMP.time, time);
  return hop(ZERO, ZERO, JUMP.height, jumps % 1);
}

/** Up, across and straight down, so that it lands on the cube from above. */
function swoop({ from = [0, 0, 0], arc }: ChangeoverScene['new'], time: number): Vector {
  const { out, perched, leap, seated } = BEATS;
  const [toGo, up] = [1 - smoothstep(perched - 0.2, leap + 0.2, time), smoothstep(out - 0.4, perched + 0.2, time)];
  const height = lerp(lerp(from[1], arc, up), 0, smoothstep(leap, seated, time));
  return vector(from[0] * toGo, height, from[2] * toGo);
}

/** It follows the machine with its eyes, over and down. */
function fetched(scene: ChangeoverScene, position: Vector, time: number): SceneLayout['cube'] {
  const { out, perched, leap, seated } = BEATS;
  const watching = 1 - smoothstep(leap, seated - 0.3, time);
  return {
    position,
    yaw: lerp(scene.new.yaw, scene.old.yaw, 1 - smoothstep(perched, leap, time)),
    pitch: CRANE * smoothstep(out, leap, time) * watching,
  };
}

function hopping(scene: ChangeoverScene, [first, perch, last]: readonly Vector[], time: number): SceneLayout['cube'] {
  const { out, perched, leap, seated } = BEATS;
  const position =
    time < leap
      ? hop(first, perch, scene.old.arc, shareOf(out, perched, time))
      : hop(perch, last, scene.new.arc, shareOf(leap, seated, time));
  // On the perch it looks back at the old machine, and then on to the new.
  const glance = time < perched || time > leap ? 0 : -55 * sin(270 * shareOf(perched, leap, time));
  const yaw =
    time < leap
      ? lerp(scene.old.yaw, 0, smoothstep(out, perched, time)) + glance
      : lerp(55, scene.new.yaw, smoothstep(leap, seated, time));
  return { position, yaw, pitch: -360 * smoothstep(leap, seated - 0.1, time) };
}

export function layoutAt(scene: ChangeoverScene, time: number): SceneLayout {
  const toGo = 1 - shareOf(0, BEATS.arrived, time);
  const [old, next] = [mix(ZERO, fromTriple(scene.old.from), toGo * toGo), tryOut(scene.new, time)];
  const [first, last] = [add(fromTriple(scene.old.seat), old), add(fromTriple(scene.new.seat), next)];
  if (scene.perch) return { old, new: next, cube: hopping(scene, [first, fromTriple(scene.perch), last], time) };
  const cube = fetched(scene, time < BEATS.seated ? first : last, time);
  return { old, new: add(next, swoop(scene.new, time)), cube };
}
