import { defineView } from '../../app/view';
import { drawing } from './drawing';

export const terrain = defineView({ ...drawing });
