import { direction, headingOf } from '../math/heading';
import { fromAngles } from '../math/quaternion';
import { lerp, moveToward, smoothstep, wrapDegrees } from '../math/scalar';
import { addScaled, distance, dot, mix, subtract, type Vector } from '../math/vector';
import { speakerOf } from '../systems/dialogue/conversation';
import { standOff } from '../systems/dialogue/approach';
import type { World } from '../world/world';
import type { Poses } from './poses';
import type { Leeway } from './leeway';
import { anglesOf, slerp } from './slerp';
import { chooseTwoShot, dipOf, type Party, type TwoShot } from './two-shot';
import { ease, type Lens, type Viewpoint } from './viewpoint';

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
export class TalkCamera {
  /** From 0, the player's own view, to 1. Undefined until the first frame after a cut. */
  private progress: number | undefined;
  private plan: { pair: readonly Party[]; aspect: number; shot: TwoShot } | undefined;
  private shown: TwoShot | undefined;

  constructor(
    private readonly world: World,
    private readonly poses: Poses,
  ) {}

  /** How much of the view is the conversation's, from 0 to 1. */
  get share(): number {
    return smoothstep(0, 1, this.progress ?? 0);
  }

  cut(): void {
    this.progress = this.plan = this.shown = undefined;
  }

  /** `own` is where the camera would be with nobody talking. */
  update(own: Viewpoint, player: number, lens: Lens, room: Leeway, dt: number): Viewpoint {
    const speaker = speakerOf(this.world.having('dialogue'), this.world.columns);
    const goal = speaker === undefined ? 0 : 1;
    this.progress = moveToward(this.progress ?? goal, goal, dt / (goal ? SWING_OUT : SWING_BACK));
    if (speaker !== undefined) {
      const shot = this.shotFor(player, speaker, this.shown?.yaw ?? own.yaw, lens, room);
      this.shown = easeShot(this.shown ?? shot, shot, ease(REFRAME, dt));
    } else if (this.progress === 0) {
      this.plan = this.shown = undefined;
    }
    return this.shown && this.share > 0 ? this.swing(own, this.shown, this.poses.position(player), lens, room) : own;
  }

  private shotFor(player: number, speaker: number, fromYaw: number, lens: Lens, room: Leeway): TwoShot {
    const pair = [
      { id: player, centre: this.placeOf(player, speaker, room) },
      { id: speaker, centre: this.poses.position(speaker) },
    ] as const;
    const isStill = ({ id, centre }: Party, i: number): boolean =>
      id === pair[i].id && distance(centre, pair[i].centre) < STALE;
    if (this.plan?.aspect !== lens.aspect || !this.plan.pair.every(isStill))
      this.plan = { pair, aspect: lens.aspect, shot: chooseTwoShot(this.world, pair, fromYaw, lens, room) };
    return this.plan.shot;
  }

  /** A listener on the way to its spot is framed as if it were there, so that the camera makes one move. */
  private placeOf(player: number, speaker: number, room: Leeway): Vector {
    const { world, poses } = this;
    const now = poses.position(player);
    if (world.columns.dialogue.ushering[speaker] === 0) return now;
    const front = direction(headingOf(poses.rotation(speaker)));
    const spot = addScaled(poses.position(speaker), front, standOff(speaker, player, world.columns));
    return room.toward(now, { ...spot, y: now.y });
  }

  /** Both views are arms from a pivot, so the camera goes round the two and not through them. */
  private swing(own: Viewpoint, shot: TwoShot, anchor: Vector, lens: Lens, room: Leeway): Viewpoint {
    const { share } = this;
    const ahead = direction(own.yaw, own.pitch);
    const ownArm = Math.max(0, dot(subtract(anchor, own.position), ahead));
    const pivot = room.toward(anchor, mix(addScaled(own.position, ahead, ownArm), shot.pivot, share));
    const turned = slerp(fromAngles(own.yaw, own.pitch), fromAngles(shot.yaw, shot.pitch), share);
    const { yaw, pitch } = anglesOf(turned);
    const back = direction(yaw + 180, -pitch);
    return {
      position: addScaled(pivot, back, room.extend(pivot, back, lerp(ownArm, shot.arm, share))),
      yaw,
      pitch: pitch - dipOf(lens) * share,
      roll: own.roll && own.roll * (1 - share),
    };
  }
}
