import { easeView } from '../camera/director';
import { Drift } from '../camera/drift';
import { flyFree } from '../camera/free';
import type { Lens, View, Viewpoint } from '../camera/viewpoint';
import type { Controls } from '../input/controls';
import { HIGHEST_PITCH, LOWEST_PITCH } from '../input/look';
import { ZERO } from '../math/vector';
import type { Frame } from '../render/frame';
import type { Screen } from '../ui/state';
import { machineName } from '../input/temporary';
import type { Session } from './session';

/** The title's menu is on the left, so the picture moves over by this many metres. */
const TITLE_SHIFT = 1.5;
const FIRST_PERSON_PITCH = [-89, 89] as const;
const SHIP_PITCH = [-85, 85] as const;
// In 1/s.
const DEMO_TURN = 5;
const REPLAY_TURN = 30;
const CELEBRATION_TURN = 1.6;

/** Decides where the camera is on each screen: with the mouse, the demo, the fireworks or the free camera. */
export class ScreenView {
  /** A win cuts to its view instead of turning there. */
  still = false;
  private view: View = { yaw: 0, pitch: 0 };
  private free: Viewpoint | undefined;
  private readonly drift = new Drift();

  constructor(private readonly controls: Controls) {}

  /** Takes up the simulation's own view, with no easing. */
  cut({ game, director }: Session): void {
    this.view = game.viewOf();
    this.controls.look.pitchRange = director.eyesOf === undefined ? [LOWEST_PITCH, HIGHEST_PITCH] : FIRST_PERSON_PITCH;
    if (game.world.having('ship').length > 0) this.controls.look.pitchRange = SHIP_PITCH;
    this.controls.look.wheelShifts = game.world.having('flight').length > 0;
    this.controls.look.setView(this.view.yaw, this.view.pitch);
    const { world, player } = game;
    const held = player === undefined ? 0 : world.columns.player.held[player];
    this.controls.takeOver(player === undefined ? 'cube' : machineName(world, player), held);
    director.cut();
  }

  update(
    session: Session,
    screen: Screen,
    lens: Lens,
    dt: number,
    freeCamera: boolean,
  ): Pick<Frame, 'viewpoint' | 'cullFrom' | 'eyesOf' | 'lens'> {
    const { controls } = this;
    const { game, director } = session;
    if (this.free && !freeCamera) controls.look.setView(this.view.yaw, this.view.pitch);
    // The view keeps to the ship's nose, so that assist takes over from there when it comes back on.
    const heading = freeCamera ? undefined : director.ownHeading;
    controls.look.mouseSteers = heading !== undefined;
    if (heading) controls.look.setView(heading.yaw, heading.pitch);
    controls.look.viewHeld = director.isTalking && !freeCamera;
    // Or a toggle would stay on with nothing left to spend, and take two presses to use again.
    if (game.world.having('focus').some((id) => game.world.columns.focus.meter[id] <= 0))
      controls.toggles.on.delete('slow');
    if (screen === 'playing' && !freeCamera && !director.isTalking) this.driftBehind(session, dt);
    if (screen === 'title') this.view = easeView(this.view, game.viewOf(), DEMO_TURN, dt);
    else if (screen === 'watching') this.view = easeView(this.view, game.viewOf(), REPLAY_TURN, dt);
    else if (screen === 'won') this.celebrate(session, dt);
    else if (!freeCamera && dt > 0) this.view = { ...controls.look.view };
    director.rig.zoom(controls.look.takeZoom());

    const shot = director.shoot(this.view, lens, dt, screen === 'title' ? TITLE_SHIFT : 0);
    const followed = shot.viewpoint;
    this.free = freeCamera ? flyFree(this.free ?? followed, controls.look.view, controls.peekMove(), dt) : undefined;
    return {
      viewpoint: this.free ?? followed,
      cullFrom: followed,
      eyesOf: freeCamera || director.isAside ? undefined : director.eyesOf,
      lens: shot.lens,
    };
  }

  private celebrate({ director }: Session, dt: number): void {
    const goal = director.celebration() ?? this.view;
    this.view = this.still ? goal : easeView(this.view, goal, CELEBRATION_TURN, dt);
  }

  /** It turns the controls' own view, so that steering stays true to the picture. A shove or a slide does not turn it. */
  private driftBehind({ director }: Session, dt: number): void {
    const { controls, drift } = this;
    if (controls.look.takeLooked()) drift.wait();
    const { right, forward } = controls.peekMove();
    const { yaw, pitch } = controls.look.view;
    const turn = drift.turn(yaw, right === 0 && forward === 0 ? ZERO : director.going, dt);
    if (turn !== 0) controls.look.setView(yaw + turn, pitch);
  }
}
