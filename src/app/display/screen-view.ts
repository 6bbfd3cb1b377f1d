import type { Director } from '../../camera/director';
import { Drift } from '../../camera/drift';
import { flyFree } from '../../camera/free';
import { easeView, type Lens, type ViewAngles, type Viewpoint } from '../../camera/viewpoint';
import type { Controls } from '../../input/controls';
import { DEFAULT_PITCH_RANGE } from '../../input/look';
import { ZERO } from '../../math/vector';
import type { Frame } from '../../render/frame';
import type { Game } from '../../sim/game';

/**
 * What turns the view: the `player`; nothing new while it is `held` under a menu; the recorded view of a `demo`, a
 * `replay` or a `rewind`; or the `celebration` of a win.
 */
export type CameraAim = 'player' | 'held' | 'demo' | 'replay' | 'rewind' | 'celebration';

export interface ViewedFrame {
  game: Game;
  director: Director;
}

/** The menu over a demo is on the left, so the picture moves over by this many metres. */
const DEMO_SHIFT = 1.5;
// In 1/s.
const DEMO_TURN = 5;
const REPLAY_TURN = 30;
const REWIND_TURN = 12;
const CELEBRATION_TURN = 1.6;

/** Joins the controls to the camera: it turns the view as the aim says, and flies the free camera. */
export class ScreenView {
  /** A win and a rewind cut to their view instead of turning there. */
  still = false;
  private view: ViewAngles = { yaw: 0, pitch: 0 };
  private free: Viewpoint | undefined;
  private readonly drift = new Drift();

  constructor(private readonly controls: Controls) {}

  /** Takes up the simulation's own view, with no easing. */
  cut({ game, director }: ViewedFrame): void {
    this.view = game.viewOf();
    this.controls.look.pitchRange = director.pitchRange ?? DEFAULT_PITCH_RANGE;
    this.controls.isViewFixed = director.isFixed;
    this.controls.isAiming = director.isAimed;
    if (!director.isFixed || director.isAimed) this.controls.look.setView(this.view.yaw, this.view.pitch);
    this.takeOver(game);
    director.cut();
  }

  update(
    session: ViewedFrame,
    aim: CameraAim,
    lens: Lens,
    dt: number,
    freeCamera: boolean,
  ): Pick<Frame, 'viewpoint' | 'cullFrom' | 'eyesOf' | 'lens'> {
    const { controls } = this;
    const { game, director } = session;
    if (this.free && !freeCamera) controls.look.setView(this.view.yaw, this.view.pitch);
    // The view keeps to the heading, so that the player takes over from there when it ends.
    const heading = freeCamera ? undefined : director.heading;
    const isFixed = director.isFixed && !freeCamera;
    controls.look.steers = heading !== undefined || isFixed;
    if (heading) controls.look.setView(heading.yaw, heading.pitch);
    controls.look.viewHeld = director.isOverridden && !freeCamera;
    controls.observe(game);
    if (aim === 'player' && !freeCamera && !director.isOverridden) this.driftBehind(session, dt);
    if (aim === 'demo') this.view = easeView(this.view, game.viewOf(), DEMO_TURN, dt);
    else if (aim === 'replay') this.view = easeView(this.view, game.viewOf(), REPLAY_TURN, dt);
    else if (aim === 'rewind') this.comeBack(game, dt);
    else if (aim === 'celebration') this.celebrate(session, dt);
    else if (!freeCamera && dt > 0) this.view = { ...controls.look.view };
    director.rig.zoom(controls.look.takeZoom());

    const shot = director.shoot(this.view, lens, dt, aim === 'demo' ? DEMO_SHIFT : 0);
    const followed = shot.viewpoint;
    // Level, so that whatever aims or flies along the view does not go into the ground.
    if (isFixed && !heading)
      controls.look.setView(director.isAimed ? this.aimedYaw(director, followed) : followed.yaw, 0);
    controls.moveYaw = isFixed && !heading && director.isAimed ? followed.yaw : undefined;
    this.free = freeCamera ? flyFree(this.free ?? followed, controls.look.view, controls.peekMove(), dt) : undefined;
    return {
      viewpoint: this.free ?? followed,
      cullFrom: followed,
      eyesOf: freeCamera ? undefined : director.eyesOf,
      lens: shot.lens,
    };
  }

  /** Hands the controls the machine as it stands, with whatever it holds. */
  takeOver({ world, player, machine }: Game): void {
    this.controls.takeOver(machine?.name ?? '', player === undefined ? 0 : world.columns.player.held[player]);
  }

  /** The controls keep to the picture, so that nothing jumps when the player lets go. */
  private comeBack(game: Game, dt: number): void {
    this.view = this.still ? game.viewOf() : easeView(this.view, game.viewOf(), REWIND_TURN, dt);
    this.controls.look.setView(this.view.yaw, this.view.pitch);
    this.controls.look.clear();
  }

  /** It stays as it is while nothing aims. */
  private aimedYaw(director: Director, camera: ViewAngles): number {
    const { aim, look, enabled } = this.controls;
    const turn = aim.takeTurn();
    if (!enabled || look.viewHeld) return look.view.yaw;
    if (turn !== undefined) return camera.yaw + turn;
    return (aim.pointer && director.yawTo(aim.pointer)) ?? look.view.yaw;
  }

  private celebrate({ director }: ViewedFrame, dt: number): void {
    const goal = director.celebration() ?? this.view;
    this.view = this.still ? goal : easeView(this.view, goal, CELEBRATION_TURN, dt);
  }

  /** It turns the controls' own view, so that steering stays true to the picture. Being pushed does not turn it. */
  private driftBehind({ director }: ViewedFrame, dt: number): void {
    const { controls, drift } = this;
    if (controls.look.takeLooked()) drift.wait();
    const { right, forward } = controls.peekMove();
    const { yaw, pitch } = controls.look.view;
    const turn = drift.turn(yaw, right === 0 && forward === 0 ? ZERO : director.drift, dt);
    if (turn !== 0) controls.look.setView(yaw + turn, pitch);
  }
}
