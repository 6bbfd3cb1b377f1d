import { during } from '../kit/hints';
import { FUSES, REACHED } from './plan';

export const hints = [
  ...during('!briefed', 'The Caretaker is down the path, by the drone.'),
  ...during(
    ['briefed', `!${REACHED.roof}`, `!${FUSES.roof}`],
    'Something is sparkling on top of the workshop.',
    'Two yellow ladders lead up to it. The quick way down is to jump.',
  ),
  ...during(
    ['briefed', `!${REACHED.bin}`],
    'You cannot see into the feed bins, but the mirror can.',
    'Find the fuse in the mirror, and throw a can at that bin’s bull’s-eye.',
  ),
  ...during(
    ['briefed', `!${REACHED.glass}`],
    'Southpaw drops his guard only when he misses.',
    'Let him wind up, step aside, and then kick.',
  ),
  ...during(['briefed', '!all-in'], 'Carry each fuse to the box beside the Caretaker.'),
  ...during(['all-in', '!lent'], 'The Caretaker will want to be told.'),
  ...during(
    'lent',
    'The hedge shuts for anyone on the path. It can only shut as far as there is room.',
    'Stand short of the path, and throw the carton into the gateway. Then walk up and hop over it.',
  ),
];
