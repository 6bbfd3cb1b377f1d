import { defineView } from '../../app/view';
import { drawing } from './drawing';

/** Echoes are the engine's own, so this view has no mechanic, and every build has it. */
export const echoes = defineView({ ...drawing });
