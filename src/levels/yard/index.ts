import { FAIR_SKY } from '../kit/skies';
import { defineLevel } from '../../document/level';
import { beyond } from './beyond';
import { bins } from './bins';
import { glasshouse } from './glasshouse';
import { grounds } from './grounds';
import { hints } from './hints';
import { lodge } from './lodge';
import { pen } from './pen';
import { progress, START } from './progress';
import { route } from './route';
import { workshop } from './workshop';

export default defineLevel({
  format: 1,
  name: 'The Yard',
  soundtrack: { music: 'afternoon', ambience: 'garden' },
  sky: FAIR_SKY,
  sun: { yaw: 104, pitch: 35, color: '#ffe2b0', intensity: 1.2 },
  ambient: { above: '#bcd2f0', below: '#ccc8a0', intensity: 1.05 },
  entities: [
    { prefab: 'walker', name: 'player', position: START },
    ...progress,
    ...grounds,
    ...lodge,
    ...pen,
    ...workshop,
    ...bins,
    ...glasshouse,
    ...beyond,
  ],
  hints,
  route,
});
