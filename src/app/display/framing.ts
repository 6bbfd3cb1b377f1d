import type { Poses } from '../../camera/poses';
import { fitLens } from '../../camera/viewpoint';
import type { Settings } from '../../formats/settings';
import type { Controls } from '../../input/controls';
import type { Frame } from '../../render/frame';
import { windowOf } from '../../ui/window';
import { comfortOf, fieldOfView, systemMotion, type Comfort } from './comfort';
import { ScreenView, type CameraAim, type ViewedFrame } from './screen-view';

export type { CameraAim };

/** Makes a frame of a session, through the lens and with the motion and flashing that the settings allow. */
export class Framing {
  private readonly view: ScreenView;
  private readonly systemMotion: MediaQueryList;
  private comfort: Comfort;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    controls: Controls,
    private settings: Settings,
  ) {
    this.view = new ScreenView(controls);
    this.systemMotion = systemMotion(windowOf(canvas));
    this.comfort = comfortOf(settings, this.systemMotion.matches);
  }

  /** The camera must not travel by itself. */
  get still(): boolean {
    return this.comfort.still;
  }

  /** The picture must not race past, for the sake of its motion or its flashing. */
  get isGentle(): boolean {
    return this.comfort.still || this.comfort.steady;
  }

  /** Takes up a session's own view with no easing, and gives its machine to the controls. */
  cut(session: ViewedFrame): void {
    this.view.cut(session);
  }

  /** Gives a session's machine to the controls, and leaves the view as it is. */
  takeOver({ game }: ViewedFrame): void {
    this.view.takeOver(game);
  }

  /** Call also when the system's setting for reduced motion changes. */
  apply(settings: Settings): void {
    this.settings = settings;
    this.comfort = comfortOf(settings, this.systemMotion.matches);
  }

  frame(
    session: ViewedFrame & { poses: Poses },
    aim: CameraAim,
    dt: number,
    debug: Frame['debug'] & { freeCamera: boolean },
  ): Frame {
    const { canvas, view, settings } = this;
    const { springy, still, calm, steady } = this.comfort;
    session.director.springy = springy;
    view.still = still;
    canvas.style.cursor = aim === 'player' && session.director.isAimed ? 'crosshair' : '';
    const { camera } = session.game.world.environment;
    const lens = fitLens({
      ...camera,
      fov: fieldOfView(camera.fov, settings),
      aspect: canvas.clientWidth / Math.max(1, canvas.clientHeight) || 1,
    });
    return {
      world: session.game.world,
      poses: session.poses,
      ...view.update(session, aim, lens, dt, debug.freeCamera),
      brightness: settings.brightness,
      calm,
      steady,
      debug,
    };
  }
}
