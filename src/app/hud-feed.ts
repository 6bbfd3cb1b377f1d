import type { Frame } from '../render/frame';
import type { HudState } from '../ui/hud/state';
import { FrameRate } from './frame-rate';
import { hudOf } from './hud';
import { courseHud, deliveryHud } from './pointers';
import type { Session } from './session';
import { StrayWatch } from './stray-watch';

/** Gathers the HUD's values for each frame. Where two parts want the arrow, the later has it. */
export class HudFeed {
  readonly rate = new FrameRate();
  private readonly strays = new StrayWatch();

  /** `seconds` is the frame's length, if it was one of real time. */
  read(session: Session, frame: Frame, seconds?: number): Partial<HudState> {
    if (seconds !== undefined) this.rate.observe(seconds);
    return {
      ...hudOf(session.game),
      ...this.strays.read(frame, seconds === undefined),
      ...courseHud(frame),
      ...deliveryHud(session.game, frame),
      towed: session.tow.share,
      fps: this.rate.value,
    };
  }
}
