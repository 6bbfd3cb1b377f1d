import { FAIR_SKY } from '../kit/skies';
import { defineLevel } from '../../document/level';
import { BUILDING } from './building';
import { docks } from './docks';
import { grounds } from './grounds';
import { hall } from './hall';
import { PLAYTHINGS } from './playthings';
import { route } from './route';
import { row } from './stall';
import { yard } from './yard';

/** One labelled, working example of every stock prefab. */
export default defineLevel({
  format: 1,
  name: 'Workshop',
  sky: FAIR_SKY,
  sun: { yaw: 152, pitch: 44, color: '#ffe8c0', intensity: 0.95 },
  ambient: { above: '#c4d8f2', below: '#d8ccac', intensity: 1.1 },
  camera: { far: 2400 },
  hopOut: { prefab: 'cube' },
  prefabs: { carton: { extends: 'crate', size: [0.6, 0.6, 0.6], body: { mass: 3 } } },
  entities: [
    { prefab: 'walker', name: 'player', position: [0, 0.9, -4], pitch: -5 },
    ...docks,
    ...row(BUILDING, 1),
    ...row(PLAYTHINGS, -1),
    ...hall,
    ...grounds,
    ...yard,
  ],
  route,
});
