import type { CameraView } from '../../camera/view';
import type { ControlsView } from '../../input/view';
import { TalkCamera } from './talk-camera';

export const controls: CameraView & ControlsView = {
  cameraOverride: (context) => new TalkCamera(context),
  prompts: { talk: { touch: ['tap'] } },
};
