import type { CameraView } from '../camera/view';
import type { ControlsView } from '../input/view';
import { controls as cube } from './cube/controls';
import { controls as dialogue } from './dialogue/controls';
import { controls as drone } from './drone/controls';
import { controls as gunner } from './gunner/controls';
import { controls as ship } from './ship/controls';
import { controls as walker } from './walker/controls';

export const ALL_CONTROLS: readonly (CameraView & ControlsView)[] = [dialogue, cube, walker, drone, gunner, ship];
