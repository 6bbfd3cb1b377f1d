import { defineView } from '../../app/view';
import { controls } from './controls';
import { drawing } from './drawing';
import { hud } from './hud';
import { sound } from './sound';

export const swapping = defineView({ ...drawing, ...sound, ...controls, ...hud });
