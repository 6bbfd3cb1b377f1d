import { defineView } from '../../app/view';
import { sound } from './sound';

export const soundtracks = defineView({ ...sound });
