// `npm run screenshots` writes this file.
import afterYou from '../../assets/trials/after-you.webp';
import allHands from '../../assets/trials/all-hands.webp';
import chaff from '../../assets/trials/chaff.webp';
import clockingOff from '../../assets/trials/clocking-off.webp';
import closingTime from '../../assets/trials/closing-time.webp';
import coldFeet from '../../assets/trials/cold-feet.webp';
import doubleAct from '../../assets/trials/double-act.webp';
import dumbShow from '../../assets/trials/dumb-show.webp';
import excessBaggage from '../../assets/trials/excess-baggage.webp';
import fanClub from '../../assets/trials/fan-club.webp';
import fastLane from '../../assets/trials/fast-lane.webp';
import flyingVisit from '../../assets/trials/flying-visit.webp';
import glassCeiling from '../../assets/trials/glass-ceiling.webp';
import goingUp from '../../assets/trials/going-up.webp';
import handleWithCare from '../../assets/trials/handle-with-care.webp';
import headStart from '../../assets/trials/head-start.webp';
import hotRolled from '../../assets/trials/hot-rolled.webp';
import knockOn from '../../assets/trials/knock-on.webp';
import levelBest from '../../assets/trials/level-best.webp';
import lightDuties from '../../assets/trials/light-duties.webp';
import lockAndQuay from '../../assets/trials/lock-and-quay.webp';
import missingTheBoat from '../../assets/trials/missing-the-boat.webp';
import musicalChairs from '../../assets/trials/musical-chairs.webp';
import nothingToDeclare from '../../assets/trials/nothing-to-declare.webp';
import oneGoodTurn from '../../assets/trials/one-good-turn.webp';
import openAndShut from '../../assets/trials/open-and-shut.webp';
import pierPressure from '../../assets/trials/pier-pressure.webp';
import plainSight from '../../assets/trials/plain-sight.webp';
import requestStop from '../../assets/trials/request-stop.webp';
import returnTicket from '../../assets/trials/return-ticket.webp';
import selfService from '../../assets/trials/self-service.webp';
import shortMeasure from '../../assets/trials/short-measure.webp';
import skippingStones from '../../assets/trials/skipping-stones.webp';
import spinCycle from '../../assets/trials/spin-cycle.webp';
import swingShift from '../../assets/trials/swing-shift.webp';
import takeASeat from '../../assets/trials/take-a-seat.webp';
import takingSides from '../../assets/trials/taking-sides.webp';
import tallOrder from '../../assets/trials/tall-order.webp';
import twoJobs from '../../assets/trials/two-jobs.webp';
import wrongEnd from '../../assets/trials/wrong-end.webp';

export default {
  'after-you': afterYou,
  'all-hands': allHands,
  chaff,
  'clocking-off': clockingOff,
  'closing-time': closingTime,
  'cold-feet': coldFeet,
  'double-act': doubleAct,
  'dumb-show': dumbShow,
  'excess-baggage': excessBaggage,
  'fan-club': fanClub,
  'fast-lane': fastLane,
  'flying-visit': flyingVisit,
  'glass-ceiling': glassCeiling,
  'going-up': goingUp,
  'handle-with-care': handleWithCare,
  'head-start': headStart,
  'hot-rolled': hotRolled,
  'knock-on': knockOn,
  'level-best': levelBest,
  'light-duties': lightDuties,
  'lock-and-quay': lockAndQuay,
  'missing-the-boat': missingTheBoat,
  'musical-chairs': musicalChairs,
  'nothing-to-declare': nothingToDeclare,
  'one-good-turn': oneGoodTurn,
  'open-and-shut': openAndShut,
  'pier-pressure': pierPressure,
  'plain-sight': plainSight,
  'request-stop': requestStop,
  'return-ticket': returnTicket,
  'self-service': selfService,
  'short-measure': shortMeasure,
  'skipping-stones': skippingStones,
  'spin-cycle': spinCycle,
  'swing-shift': swingShift,
  'take-a-seat': takeASeat,
  'taking-sides': takingSides,
  'tall-order': tallOrder,
  'two-jobs': twoJobs,
  'wrong-end': wrongEnd,
};
