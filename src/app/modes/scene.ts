import type { Frame } from '../../render/frame';
import type { Cutscene, CutsceneScript } from '../campaign/view';
import type { Session } from '../session/session';
import type { Mode } from './mode';

/** A cutscene between two chapters. */
export class SceneMode implements Mode {
  readonly screen = 'scene';
  readonly aim = 'held';
  readonly audio = { silent: false, music: 'title' };
  private readonly script: CutsceneScript;

  constructor(
    public session: Session,
    scene: Cutscene,
    still: boolean,
    /** Goes on to the next chapter. */
    readonly finish: () => void,
  ) {
    this.script = scene.start(session.game.world, still);
  }

  advance(seconds: number): void {
    this.session.advance(seconds, () => this.session.game.idle());
  }

  afterTick(): void {
    if (this.script.tick()) this.finish();
  }

  adjust(frame: Frame): Frame {
    return this.script.adjust(frame);
  }
}
