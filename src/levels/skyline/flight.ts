import { at } from '../kit/boxes';
import { defineLevel } from '../../document/level';
import { CITY, limits, NIGHT, SHIP, warnings } from './town';

const WELCOME = '{forward} to fly, {look} to steer, {fire} to hurry. No clock, no dents. Green marks the tight spots.';

export default defineLevel({
  format: 1,
  name: 'Free Flight',
  soundtrack: { music: 'dawn', ambience: 'city' },
  ...NIGHT,
  dawn: { amount: 0.42, yaw: 88, pitch: 7 },
  entities: [
    { ...SHIP, hull: null },
    CITY,
    at('prompt', SHIP.position, [300, 80, 60], { prompt: { text: WELCOME } }),
    ...warnings('The sky stops just ahead. The town is the other way.'),
    ...limits('barrier'),
  ],
});
