import { cueAt } from '../../audio/cues';
import type { SoundView } from '../../audio/view';

export const sound: SoundView = { cues: { docked: cueAt('stamp', { variation: 0 }) } };
