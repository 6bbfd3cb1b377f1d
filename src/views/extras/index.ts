import { defineView } from '../../app/view';
import { drawing } from './drawing';
import { sound } from './sound';

export const extras = defineView({ ...drawing, ...sound });
