import type { SoundView } from '../audio/view';
import type { CameraView } from '../camera/view';
import type { ControlsView } from '../input/view';
import type { DrawingView } from '../render/view';
import type { StoryView } from './campaign/view';
import type { HudView } from './hud/view';

/** The half of a feature that is seen, heard and handled. Each part of the engine reads its own members. */
export interface View extends DrawingView, SoundView, CameraView, ControlsView, HudView, StoryView {}

/** Checks a view at compile time. */
export function defineView(view: View): View {
  return view;
}
