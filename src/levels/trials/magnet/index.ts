import excessBaggage from './excess-baggage';
import hotRolled from './hot-rolled';
import knockOn from './knock-on';
import outOfOrder from './out-of-order';
import shortMeasure from './short-measure';
import swingShift from './swing-shift';
import takingSides from './taking-sides';
import twoJobs from './two-jobs';

export default {
  'taking-sides': takingSides,
  'knock-on': knockOn,
  'swing-shift': swingShift,
  'out-of-order': outOfOrder,
  'hot-rolled': hotRolled,
  'two-jobs': twoJobs,
  'short-measure': shortMeasure,
  'excess-baggage': excessBaggage,
};
