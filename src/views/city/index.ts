import { defineView } from '../../app/view';
import { drawing } from './drawing';

export const city = defineView({ ...drawing });
