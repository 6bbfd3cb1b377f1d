import { defineView } from '../../app/view';
import { drawing } from './drawing';
import { hud } from './hud';

/** Echoes are the engine's own, so this view has no mechanic, and every build has it. */
export const echoes = defineView({ ...drawing, ...hud });
