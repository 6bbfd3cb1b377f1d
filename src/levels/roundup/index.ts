import { SUNSET } from '../kit/skies';
import { defineLevel } from '../../document/level';
import { beyond } from './beyond';
import { breeds } from './breeds';
import { field } from './field';
import { garden } from './garden';
import { hints } from './hints';
import { START } from './plan';
import { route, waves } from './waves';

export default defineLevel({
  format: 1,
  name: 'Round-Up',
  soundtrack: { music: 'sunset', ambience: 'field' },
  ...SUNSET,
  scenery: { coarse: true },
  camera: { fov: 72, far: 1000 },
  prefabs: breeds,
  entities: [
    { prefab: 'drone', name: 'player', position: START, tally: { window: 3 } },
    ...waves,
    ...field,
    ...garden,
    ...beyond,
  ],
  route,
  hints,
});
