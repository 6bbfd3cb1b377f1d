import { defineLevel } from '../level';
import { beyond } from './beyond';
import { bins } from './bins';
import { glasshouse } from './glasshouse';
import { grounds } from './grounds';
import { lodge } from './lodge';
import { progress, START } from './progress';
import { route } from './route';
import { workshop } from './workshop';

export default defineLevel({
  format: 1,
  name: 'The Yard',
  sky: { zenith: '#3585e8', horizon: '#d8ecf0', ground: '#b4cfa8', clouds: 0.7 },
  sun: { yaw: 122, pitch: 36, color: '#ffe0a8', intensity: 1.35 },
  ambient: { above: '#b4d0f0', below: '#c0c48c', intensity: 0.95 },
  entities: [
    { prefab: 'walker', name: 'player', position: START },
    ...progress,
    ...grounds,
    ...lodge,
    ...workshop,
    ...bins,
    ...glasshouse,
    ...beyond,
  ],
  route,
});
