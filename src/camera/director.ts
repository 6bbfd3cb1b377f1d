import { getVector } from '../ecs/field';
import { yawOf } from '../math/heading';
import { subtract, vector, ZERO, type Vector } from '../math/vector';
import type { Game } from '../sim/game';
import { yawToPointer } from './aiming';
import { orbitCamera } from './cameras';
import { obstaclesOf } from './collision';
import { OrbitRig } from './orbit';
import type { Poses } from './poses';
import { Transition } from './transition';
import type { Camera, CameraContext, CameraOverride, CameraView } from './view';
import type { Lens, Shot, ViewAngles } from './viewpoint';

/** What the camera circles in a level with no player. */
const CENTRE = vector(0, 3, 0);
/** In degrees. Any higher and the player would be behind the won screen's card. */
const FIREWORKS_PITCH = 1;
/** The share of an override after which the camera has left a first-person player's head. */
const OUT_OF_HEAD = 0.15;

/** Films the local player with its machine's camera, and lets the overrides take over from that. */
export class Director {
  readonly rig = new OrbitRig();
  /** Whether cameras may trail, lean, shake and widen. */
  springy = true;
  private readonly context: CameraContext;
  private readonly overrides: readonly CameraOverride[];
  /** By machine name, each made when it is first needed. */
  private readonly cameras = new Map<string, Camera>();
  private latest: Shot | undefined;
  /** The last shot as it was shown. */
  private shown: Shot | undefined;
  private transition: Transition | undefined;

  constructor(
    private readonly game: Pick<Game, 'world' | 'player' | 'machine'>,
    poses: Poses,
    private readonly views: readonly CameraView[],
  ) {
    this.context = { world: game.world, poses, obstacles: obstaclesOf(game.world), orbit: this.rig };
    this.overrides = views.flatMap((view) => view.cameraOverride?.(this.context) ?? []);
  }

  get isOverridden(): boolean {
    return this.overrides.some(({ active }) => active);
  }

  /** The player, while the camera is inside it. */
  get eyesOf(): number | undefined {
    const away = Math.max(this.overridden, 1 - (this.transition?.share ?? 1));
    return this.camera.firstPerson && away <= OUT_OF_HEAD ? this.game.player : undefined;
  }

  get isFixed(): boolean {
    return this.camera.fixed ?? false;
  }

  get isAimed(): boolean {
    return this.isFixed && (this.camera.aim ?? false);
  }

  get pitchRange(): Camera['pitchRange'] {
    return this.camera.pitchRange;
  }

  get heading(): ViewAngles | undefined {
    const { player } = this.game;
    return player === undefined ? undefined : this.camera.heading?.(player);
  }

  get drift(): Vector {
    const { player } = this.game;
    return (player === undefined ? undefined : this.camera.drift?.(player)) ?? ZERO;
  }

  private get camera(): Camera {
    const name = this.game.machine?.name ?? '';
    let camera = this.cameras.get(name);
    if (!camera) {
      const declared = this.views
        .map(({ cameras = {}, camera }) => (Object.hasOwn(cameras, name) ? cameras[name] : camera))
        .findLast(Boolean);
      this.cameras.set(name, (camera = (declared ?? orbitCamera)(this.context)));
    }
    return camera;
  }

  private get overridden(): number {
    return Math.max(0, ...this.overrides.map(({ share }) => share));
  }

  /** Jumps to the goal on the next frame instead of easing there. */
  cut(): void {
    for (const each of [this.rig, ...this.cameras.values(), ...this.overrides]) each.cut?.();
    this.transition = undefined;
  }

  /** Call after `cut`, to travel from the last shot to the new camera's. */
  travel(): void {
    this.transition = this.shown && new Transition(this.shown);
  }

  /** Call after every tick. */
  tick(): void {
    this.camera.tick?.();
  }

  shoot(view: ViewAngles, lens: Lens, dt: number, shift = 0): Shot {
    const { springy, overridden } = this;
    const { player } = this.game;
    if (player === undefined) {
      // A fixed camera stays where it was when its player was destroyed.
      if (this.isFixed && this.latest) return { ...this.latest, lens: { ...this.latest.lens, aspect: lens.aspect } };
      const { walls, slight, opaque: sight } = this.context.obstacles;
      return this.rig.update(CENTRE, view, lens, walls, dt, { shift, slight, sight, widen: Number(springy) });
    }
    const request = { view, lens, dt, shift, springy, overridden };
    this.latest = this.camera.shoot(player, request);
    const shot = this.overrides.reduce(
      (own, override) => ({ ...own, viewpoint: override.apply(player, own, request) }),
      this.latest,
    );
    this.shown = this.transition?.toward(shot, dt) ?? shot;
    if (this.transition?.share === 1) this.transition = undefined;
    return this.shown;
  }

  /** The yaw from the player to what is under a pointer in the last shot. */
  yawTo(pointer: { x: number; y: number }): number | undefined {
    const { player } = this.game;
    if (player === undefined || !this.latest) return undefined;
    return yawToPointer(this.context.poses.position(player), pointer, this.latest);
  }

  /** Where to look after a win, if anywhere. */
  celebration(): ViewAngles | undefined {
    const { world, player } = this.game;
    if (player === undefined) return undefined;
    const own = this.camera.celebration?.(player);
    if (own) return own;
    const { emitter, position } = world.columns;
    const show = world.having('emitter').find((id) => emitter.effect[id] === 'fireworks');
    if (show === undefined) return undefined;
    return { yaw: yawOf(subtract(getVector(position, show), getVector(position, player))), pitch: FIREWORKS_PITCH };
  }
}
