import { direction, headingOf } from '../../math/heading';
import { fromAngles } from '../../math/quaternion';
import { lerp, moveToward, smoothstep, wrapDegrees } from '../../math/scalar';
import { addScaled, distance, dot, mix, subtract, type Vector } from '../../math/vector';
import { speakerIn } from '../../systems/dialogue/conversation';
import { standOff } from '../../systems/dialogue/approach';
import type { CameraContext, CameraOverride, ShotRequest } from '../../camera/view';
import { CameraCollider } from '../../camera/collision';
import { anglesOf, slerp } from '../../camera/slerp';
import { chooseTwoShot, dipOf, type Participant, type TwoShot } from './two-shot';
import { ease, type Lens, type Shot, type Viewpoint } from '../../camera/viewpoint';

/** Seconds to swing to the side view, and back. */
const SWING_OUT = 1.1;
const SWING_BACK = 0.6;
/** The shot is chosen again once either of the two is this many metres from where it was chosen for. */
const STALE = 0.35;
/** In 1/s: how fast it moves over to a shot that was chosen again. */
const REFRAME = 3;

function easeShot(from: TwoShot, to: TwoShot, share: number): TwoShot {
  return {
    pivot: mix(from.pivot, to.pivot, share),
    yaw: from.yaw + wrapDegrees(to.yaw - from.yaw) * share,
    pitch: lerp(from.pitch, to.pitch, share),
    arm: lerp(from.arm, to.arm, share),
  };
}

/** Swings any player's camera to a side view for a conversation, and back. */
export class TalkCamera implements CameraOverride {
  /** From 0, the player's own view, to 1. Undefined until the first frame after a cut. */
  private progress: number | undefined;
  private plan: { pair: readonly Participant[]; aspect: number; shot: TwoShot } | undefined;
  private shown: TwoShot | undefined;

  constructor(private readonly context: CameraContext) {}

  get active(): boolean {
    return this.speaker !== undefined;
  }

  get share(): number {
    return smoothstep(0, 1, this.progress ?? 0);
  }

  private get speaker(): number | undefined {
    const { world } = this.context;
    return speakerIn(world);
  }

  cut(): void {
    this.progress = this.plan = this.shown = undefined;
  }

  apply(player: number, { viewpoint: own, lens: ownLens }: Shot, { lens, dt }: ShotRequest): Viewpoint {
    const { speaker } = this;
    const { poses, obstacles } = this.context;
    const collider = new CameraCollider(ownLens, obstacles.walls, obstacles.slight);
    const goal = speaker === undefined ? 0 : 1;
    this.progress = moveToward(this.progress ?? goal, goal, dt / (goal ? SWING_OUT : SWING_BACK));
    if (speaker !== undefined) {
      const shot = this.shotFor(player, speaker, this.shown?.yaw ?? own.yaw, lens, collider);
      this.shown = easeShot(this.shown ?? shot, shot, ease(REFRAME, dt));
    } else if (this.progress === 0) {
      this.plan = this.shown = undefined;
    }
    return this.shown && this.share > 0 ? this.swing(own, this.shown, poses.position(player), lens, collider) : own;
  }

  private shotFor(player: number, speaker: number, fromYaw: number, lens: Lens, collider: CameraCollider): TwoShot {
    const pair = [
      { id: player, centre: this.placeOf(player, speaker, collider) },
      { id: speaker, centre: this.context.poses.position(speaker) },
    ] as const;
    const isStill = ({ id, centre }: Participant, i: number): boolean =>
      id === pair[i].id && distance(centre, pair[i].centre) < STALE;
    if (this.plan?.aspect !== lens.aspect || !this.plan.pair.every(isStill))
      this.plan = { pair, aspect: lens.aspect, shot: chooseTwoShot(this.context.world, pair, fromYaw, lens, collider) };
    return this.plan.shot;
  }

  /** A listener on the way to its spot is framed as if it were there, so that the camera makes one move. */
  private placeOf(player: number, speaker: number, collider: CameraCollider): Vector {
    const { world, poses } = this.context;
    const now = poses.position(player);
    if (world.columns.dialogue.ushering[speaker] === 0) return now;
    const front = direction(headingOf(poses.rotation(speaker)));
    const spot = addScaled(poses.position(speaker), front, standOff(speaker, player, world.columns));
    return collider.toward(now, { ...spot, y: now.y });
  }

  /** Both views are arms from a pivot, so the camera goes round the two and not through them. */
  private swing(own: Viewpoint, shot: TwoShot, anchor: Vector, lens: Lens, collider: CameraCollider): Viewpoint {
    const { share } = this;
    const ahead = direction(own.yaw, own.pitch);
    const ownArm = Math.max(0, dot(subtract(anchor, own.position), ahead));
    const pivot = collider.toward(anchor, mix(addScaled(own.position, ahead, ownArm), shot.pivot, share));
    const turned = slerp(fromAngles(own.yaw, own.pitch), fromAngles(shot.yaw, shot.pitch), share);
    const { yaw, pitch } = anglesOf(turned);
    const back = direction(yaw + 180, -pitch);
    return {
      position: addScaled(pivot, back, collider.extend(pivot, back, lerp(ownArm, shot.arm, share))),
      yaw,
      pitch: pitch - dipOf(lens) * share,
      roll: own.roll && own.roll * (1 - share),
    };
  }
}
