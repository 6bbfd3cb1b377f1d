import { defineView } from '../../app/view';
import { controls } from './controls';
import { drawing } from './drawing';
import { hud } from './hud';
import { sound } from './sound';

export const gunner = defineView({ ...drawing, ...sound, ...controls, ...hud });
