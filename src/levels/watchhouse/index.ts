import { NIGHT_AMBIENT } from '../kit/skies';
import { defineLevel } from '../../document/level';
import { archive } from './archive';
import { boilers } from './boilers';
import { control } from './control';
import { hall } from './hall';
import { hints } from './hints';
import { loft } from './loft';
import { offices } from './offices';
import { upstairs } from './plan';
import { range } from './range';
import { reception } from './reception';
import { roof } from './roof';
import { route } from './route';
import { stores } from './stores';
import { towers } from './towers';
import { town } from './town';

export default defineLevel({
  format: 1,
  name: 'The Watch House',
  soundtrack: { music: 'night', ambience: 'watch' },
  sky: { zenith: '#0b1436', horizon: '#3a4a86', ground: '#1a2138', clouds: 0.2, stars: 1 },
  sun: { yaw: 118, pitch: 30, color: '#a9c4ff', intensity: 0.7 },
  ambient: NIGHT_AMBIENT,
  camera: { fov: 70 },
  steam: { jets: 4, particles: 48 },
  entities: [
    { prefab: 'gunner', name: 'player', position: [0, 0.9, 3.5], gun: { ammo: 6 } },
    // Checkpoints count in this order.
    ...upstairs(0, [...reception, ...hall, ...boilers]),
    ...upstairs(1, [...stores, ...control, ...range]),
    ...upstairs(2, [...archive, ...offices, ...loft]),
    ...upstairs(3, roof),
    ...towers,
    ...town,
  ],
  route,
  hints,
});
