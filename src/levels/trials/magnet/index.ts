import excessBaggage from './excess-baggage';
import hotRolled from './hot-rolled';
import tallOrder from './tall-order';
import glassCeiling from './glass-ceiling';
import wrongEnd from './wrong-end';
import swingShift from './swing-shift';
import takingSides from './taking-sides';
import twoJobs from './two-jobs';

export default {
  'taking-sides': takingSides,
  'glass-ceiling': glassCeiling,
  'tall-order': tallOrder,
  'swing-shift': swingShift,
  'hot-rolled': hotRolled,
  'two-jobs': twoJobs,
  'wrong-end': wrongEnd,
  'excess-baggage': excessBaggage,
};
