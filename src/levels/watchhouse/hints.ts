import type { Level } from '../../document/level';

/** Each part's checkpoint, then its nudge and its idea. A part's hints end at the next one's checkpoint. */
const PARTS = [
  [
    'reception',
    'The door is shut for good. The enquiries window is only glass.',
    'Shoot the window out, and walk through it.',
  ],
  [
    'hall',
    'A camera cannot see through a pillar, and it soon forgets.',
    'Go from cover to cover, each time the red light swings away.',
  ],
  [
    'boilers',
    'These cameras never look away. What are they bolted to?',
    'Shoot the pipe behind a camera, and the steam blinds it. There is pressure for four leaks at a time.',
  ],
  [
    'stores',
    'You need a step. Somebody has put them away up high.',
    'Shoot a crate off the beam, push it under the gap in the railing, and jump up from it.',
  ],
  [
    'control',
    'Three of the four doors are alarmed. They are labelled on the other side.',
    'Find the safe door on the monitors, and shoot the target above it.',
  ],
  [
    'range',
    'The targets go out faster than anyone could turn.',
    'Hold {slow} before the first shot, and keep holding it for all three.',
  ],
  [
    'archive',
    'Somebody saved on bulbs. {flashlight} helps.',
    'Take the gaps with no wires, and jump the low one. Then follow the pipe from the shutter to its target.',
  ],
  [
    'offices',
    'Glass stops one rivet, and no camera.',
    'Break a pane, shoot the far camera’s pipe through the hole, and wait behind the pillar for the other.',
  ],
  [
    'loft',
    'Nothing here is new. Start with the camera.',
    'Steam for the camera, a crate for a step, and slow time for the three targets.',
  ],
  [
    'roof',
    'The pads run the fans, and the gate wants a crate on each scale. But whatever moves one crate moves the other.',
    'Blow one crate against the pillar. It stays there while the other goes on, until they are as far apart as the scales.',
  ],
];

export const hints: Level['hints'] = PARTS.flatMap(([part, ...texts], i) => {
  const when = [part, ...PARTS.slice(i + 1, i + 2).map(([next]) => `!${next}`)];
  return texts.map((text) => ({ text, when }));
});
