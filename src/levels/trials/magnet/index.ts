import excessBaggage from './excess-baggage';
import hotRolled from './hot-rolled';
import tallOrder from './tall-order';
import outOfOrder from './out-of-order';
import wrongEnd from './wrong-end';
import swingShift from './swing-shift';
import takingSides from './taking-sides';
import twoJobs from './two-jobs';

export default {
  'taking-sides': takingSides,
  'tall-order': tallOrder,
  'swing-shift': swingShift,
  'out-of-order': outOfOrder,
  'hot-rolled': hotRolled,
  'two-jobs': twoJobs,
  'wrong-end': wrongEnd,
  'excess-baggage': excessBaggage,
};
