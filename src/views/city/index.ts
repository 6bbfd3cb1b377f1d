import { defineView } from '../../app/view';
import { drawing } from './drawing';
import { sound } from './sound';

export const city = defineView({ ...drawing, ...sound });
