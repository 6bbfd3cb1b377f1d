import allHands from './all-hands';
import clockingOff from './clocking-off';
import handleWithCare from './handle-with-care';
import lockAndQuay from './lock-and-quay';
import missingTheBoat from './missing-the-boat';
import nothingToDeclare from './nothing-to-declare';
import pierPressure from './pier-pressure';
import plainSight from './plain-sight';

export default {
  'clocking-off': clockingOff,
  'pier-pressure': pierPressure,
  'nothing-to-declare': nothingToDeclare,
  'lock-and-quay': lockAndQuay,
  'handle-with-care': handleWithCare,
  'missing-the-boat': missingTheBoat,
  'plain-sight': plainSight,
  'all-hands': allHands,
};
