import { during } from '../kit/hints';

export const hints = [
  ...during(
    '!part 2',
    'The lift stops just out of reach. You could do with being a metre taller.',
    'Topple the cartons, push one up to the lift and hop on. Hop again when the lift comes down.',
  ),
  ...during(
    ['part 2', '!part 3'],
    'Wood does not stick to metal. Not without a fitting.',
    'Drop down, and ride the belt into the framing machine.',
  ),
  ...during(
    ['part 3', '!part 4', '!weighed'],
    'The scales are a little short. Stand on them, and watch the tank.',
    'You weigh 10 kg. Leave a crate that weighs as much in your place.',
  ),
  ...during(
    ['part 3', '!part 4', 'weighed'],
    'Blue metal holds a magnet, whichever way up you are.',
    'Jump at the tank’s collar and climb to the top. Jump across to the wall, and follow it round.',
  ),
  ...during(
    ['part 4', '!part 5'],
    'The gate reaches the floor. Follow the blue from there.',
    'Keep hold along the roller. Catch the weight as it swings up to you, and let go over the green roof.',
  ),
  ...during(
    ['part 5', '!part 6'],
    'Each sail of the wheel comes past the roof, and past the wall by the exit.',
    'Jump at a sail and ride it over the top. Crawl across as it passes the wall.',
  ),
  ...during(
    'part 6',
    'The hoist leaves the moment that the plate is pressed. You need it pressed later.',
    'Push the parcel onto the far end of the belt, and cling to the hoist while it travels.',
  ),
];
