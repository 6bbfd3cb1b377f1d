import { defineLevel } from '../../document/level';
import { race } from './gates';
import { hints } from './hints';
import { route } from './route';
import { tollHouse } from './toll-house';
import { CITY, limits, NIGHT, SHIP, warnings } from './town';

export default defineLevel({
  format: 1,
  name: 'Skyline',
  soundtrack: { music: 'dawn', ambience: 'city' },
  ...NIGHT,
  dawn: { amount: 1, yaw: 88, pitch: 6, horizon: '#ffb27e' },
  entities: [
    SHIP,
    CITY,
    ...race,
    ...tollHouse,
    ...warnings('The gates are back in town. There is only so much fuel.'),
    ...limits('trigger', { trigger: null, hazard: { cause: 'That was the fuel. The gates are back in town.' } }),
  ],
  route,
  hints,
});
