import { defineView } from '../../app/view';
import { controls } from './controls';
import { drawing } from './drawing';
import { hud } from './hud';
import { sound } from './sound';
import modelUrl from '../../../assets/models/walker.glb';

export const walker = defineView({
  ...drawing,
  ...sound,
  ...controls,
  ...hud,
  stockModels: { 'offcut:walker.glb': modelUrl },
});
