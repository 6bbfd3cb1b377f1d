import type { SoundView } from '../audio/view';
import type { CameraView } from '../camera/view';
import type { ControlsView } from '../input/view';
import type { DrawingView } from '../render/view';
import type { StoryView } from './campaign/view';
import type { HudView } from './hud/view';

/** The half of a feature that is seen, heard and handled. Each part of the engine reads its own members. */
export interface View extends DrawingView, SoundView, CameraView, ControlsView, HudView, StoryView {
  /** The address of each model that it lets any level place, by its `offcut:` name. The command has them in `STOCK_MODELS`. */
  readonly stockModels?: Readonly<Record<string, string>>;
}

/** Checks a view at compile time. */
export function defineView(view: View): View {
  return view;
}
