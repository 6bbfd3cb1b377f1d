import type { Vector } from '../math/vector';
import type { World } from '../world/world';
import type { Obstacles } from './collision';
import type { OrbitRig } from './orbit';
import type { Poses } from './poses';
import type { Lens, Shot, ViewAngles, Viewpoint } from './viewpoint';

/** The part of a feature's view that places the camera. Each function is called once for each game. */
export interface CameraView {
  /** For every player, whether or not it is a machine, in place of the cameras of earlier views. */
  readonly camera?: CameraMaker;
  /** By machine name. A machine with none gets `orbitCamera`. */
  readonly cameras?: Readonly<Record<string, CameraMaker>>;
  cameraOverride?(context: CameraContext): CameraOverride;
}

export type CameraMaker = (context: CameraContext) => Camera;

export interface CameraContext {
  readonly world: World;
  readonly poses: Poses;
  readonly obstacles: Obstacles;
  /** The one that the player zooms. */
  readonly orbit: OrbitRig;
}

export interface ShotRequest {
  /** Where the player is looking. */
  view: ViewAngles;
  lens: Lens;
  /** Seconds since the last frame. */
  dt: number;
  /** Metres to move the picture to the left, to clear a menu. */
  shift: number;
  /** False if the player wants no trailing, leaning, shaking or widening. */
  springy: boolean;
  /** From 0 to 1: how far an override has taken over. */
  overridden: number;
}

/** How one machine is filmed. `id` is the player's entity. */
export interface Camera {
  shoot(id: number, request: ShotRequest): Shot;
  /** The lowest and highest that the player can look, in degrees. */
  readonly pitchRange?: readonly [low: number, high: number];
  /** The player cannot turn it. Moving is then relative to the yaw of its shots, and the mouse is not captured. */
  readonly fixed?: boolean;
  /** With `fixed`: the player faces the mouse pointer, or the way that the right stick or a finger is pushed. */
  readonly aim?: boolean;
  /** The player's own body is not drawn. */
  readonly firstPerson?: boolean;
  /** The next shot must jump to its goal instead of easing there. */
  cut?(): void;
  /** Called after every tick, while `world.events` are that tick's. */
  tick?(): void;
  /** While this gives a view, the player's is held to it, and looking works the controls' `steering` instead. */
  heading?(id: number): ViewAngles | undefined;
  /** A level velocity as a share of full speed, which the view slowly turns to follow while nobody turns it. */
  drift?(id: number): Vector;
  /** Where to look after a win. The default is toward the level's fireworks. */
  celebration?(id: number): ViewAngles;
}

/** Takes over from any machine's camera for a while. */
export interface CameraOverride {
  /** Meanwhile the player cannot turn the view, the touch controls are hidden, and a tap presses `use`. */
  readonly active: boolean;
  /** From 0 to 1: how much of the picture is the override's. */
  readonly share: number;
  /** Called every frame, with the machine's own shot. */
  apply(id: number, own: Shot, request: ShotRequest): Viewpoint;
  cut?(): void;
}
