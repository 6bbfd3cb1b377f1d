import closingTime from './closing-time';
import fanClub from './fan-club';
import fastLane from './fast-lane';
import musicalChairs from './musical-chairs';
import requestStop from './request-stop';
import returnTicket from './return-ticket';
import skippingStones from './skipping-stones';
import spinCycle from './spin-cycle';

export default {
  'fast-lane': fastLane,
  'skipping-stones': skippingStones,
  'fan-club': fanClub,
  'return-ticket': returnTicket,
  'request-stop': requestStop,
  'closing-time': closingTime,
  'spin-cycle': spinCycle,
  'musical-chairs': musicalChairs,
};
