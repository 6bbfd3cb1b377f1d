import { fitLens } from '../camera/viewpoint';
import type { Settings } from '../formats/settings';
import type { Controls } from '../input/controls';
import type { Frame } from '../render/frame';
import type { Screen } from '../ui/state';
import { comfortOf, fieldOfView, type Comfort } from './comfort';
import type { Debug } from './debug';
import { ScreenView } from './screen-view';
import type { Session } from './session';

/** Makes a frame of a session, through the lens and with the comforts that the player has chosen. */
export class Framing {
  readonly view: ScreenView;
  private comfort: Comfort;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    controls: Controls,
    private settings: Settings,
  ) {
    this.view = new ScreenView(controls);
    this.comfort = comfortOf(settings);
  }

  /** Call also when the system's setting for reduced motion changes. */
  apply(settings: Settings): void {
    this.settings = settings;
    this.comfort = comfortOf(settings);
  }

  frame(session: Session, screen: Screen, dt: number, debug: Debug['switches']): Frame {
    const { canvas, view, settings } = this;
    const { springy, still, calm, steady } = this.comfort;
    session.director.springy = springy;
    view.still = still;
    const lens = fitLens({
      ...session.look.camera,
      fov: fieldOfView(session.look.camera.fov, settings),
      aspect: canvas.clientWidth / Math.max(1, canvas.clientHeight) || 1,
    });
    return {
      world: session.game.world,
      poses: session.poses,
      ...view.update(session, screen, lens, dt, debug.freeCamera),
      brightness: settings.brightness,
      calm,
      steady,
      debug,
    };
  }
}
