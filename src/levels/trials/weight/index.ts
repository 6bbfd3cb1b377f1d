import afterYou from './after-you';
import chaff from './chaff';
import knockOn from './knock-on';
import levelBest from './level-best';
import lightDuties from './light-duties';
import openAndShut from './open-and-shut';
import shortMeasure from './short-measure';
import takeASeat from './take-a-seat';

export default {
  'knock-on': knockOn,
  'after-you': afterYou,
  chaff,
  'short-measure': shortMeasure,
  'light-duties': lightDuties,
  'take-a-seat': takeASeat,
  'level-best': levelBest,
  'open-and-shut': openAndShut,
};
