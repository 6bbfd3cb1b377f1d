import { LARGEST_NUMBER } from '../../ecs/field';
import { PALETTE } from '../../components/core/materials';
import { at, box, made, shaped } from '../kit/boxes';
import { CREAM, GREEN, IRON } from '../kit/props';
import { COPPER } from '../kit/security';
import type { Stall } from './stall';

/** Keeps the marks left by shots from fading. */
const NO_FADE = { fade: { duration: LARGEST_NUMBER } };
const HOLES = [
  [-1.9, 2.1],
  [-1.3, 1.5],
  [-1.7, 1.2],
  [-0.9, 2],
];

/** The stalls that show interactive and decorative prefabs. */
export const PLAYTHINGS: readonly Stall[] = [
  {
    shows: ['npc'],
    caption: 'Someone who talks, once unasked and again on {use}.',
    pieces: [
      {
        prefab: 'npc',
        name: 'guide',
        position: [0, 0.9, -0.6],
        dialogue: {
          speaker: 'Guide',
          radius: 2,
          lines: [
            'One of everything, and all of it works. Mind the furnace.',
            'The name on each board is what you write as "prefab" in a level of your own.',
          ],
        },
      },
    ],
  },
  {
    shows: ['rivets', 'target', 'glass'],
    caption: 'For the gunner: {fire} shoots. The tub tops the gun up, the target sets a flag, and the glass breaks.',
    pieces: [
      { prefab: 'rivets', position: [-1.9, 0.55, 0.6] },
      at('target', [0, 1.9, -2.45], [1.3, 1.3, 0.16], { name: 'target', latch: { sets: 'bull', seconds: 3 } }),
      at('emitter', [0, 2.8, -2.2], [1, 0.1, 0.2], { emitter: { effect: 'sparks', rate: 40, when: 'bull' } }),
      at('glass', [1.9, 1.3, -0.6], [1.6, 2, 0.05], { name: 'glass' }),
      at('block', [1.9, 0.15, -0.6], [1.8, 0.3, 0.3], IRON),
    ],
  },
  {
    shows: ['bullet-hole', 'tracer'],
    caption: 'What a shot leaves behind. These have been told not to fade.',
    pieces: [
      at('block', [-1.4, 1.6, -2.45], [2.2, 2.2, 0.2], CREAM),
      ...HOLES.map(([x, y]) => at('bullet-hole', [x, y, -2.34], [0.3, 0.3, 0.01], NO_FADE)),
      at('decor', [1.4, 1.6, -2.5], [2.6, 2.2, 0.1], made('matte', PALETTE.charcoal)),
      ...[1.1, 1.6, 2.1].map((y) => at('tracer', [1.4, y, -2.2], [0.05, 0.05, 2.3], { ...NO_FADE, yaw: -90 })),
    ],
  },
  {
    shows: ['pipe', 'steam-jet'],
    caption: 'Shoot the pipe and it leaks. Cameras cannot see through steam.',
    pieces: [
      at('pipe', [-1.4, 1.5, -1.6], [0.7, 3, 0.7], made('paint', COPPER)),
      at('pipe', [0.1, 0.4, -1.6], [3.4, 0.5, 0.5], made('paint', COPPER)),
      { prefab: 'steam-jet', position: [1.4, 0.65, -1.6], jet: { length: 2.4, radius: 0.7 }, sound: { gain: 0.3 } },
    ],
  },
  {
    shows: ['fuse', 'socket', 'extra'],
    caption: 'The walker lifts the fuse with {use}. A socket takes it and sets a flag. Any machine collects the screw.',
    pieces: [
      at('block', [-1.4, 0.4, 0], [0.8, 0.8, 0.8], CREAM),
      { prefab: 'fuse', position: [-1.4, 1.05, 0], keepsake: { sets: 'powered' } },
      at('block', [1.4, 1.1, -2.1], [1.6, 2.2, 0.9], GREEN),
      at('decor', [1.4, 1.1, -1.64], [0.6, 0.8, 0.06], IRON),
      { prefab: 'socket', position: [1.4, 1, -1] },
      { prefab: 'extra', position: [2.2, 0.8, 1.2] },
      at('emitter', [1.4, 2.3, -2], [0.6, 0.1, 0.4], { emitter: { effect: 'sparks', rate: 25, when: 'powered' } }),
    ],
  },
  {
    shows: ['sparring-machine'],
    caption: 'Step back from its punch, and kick with {fire} while it is open.',
    pieces: [{ prefab: 'sparring-machine', position: [0, 0.95, -1], sparring: { range: 3.2 } }],
  },
  {
    shows: ['emitter', 'sound'],
    caption: 'An emitter gives off particles, and a sound plays a loop where it is.',
    pieces: [
      at('block', [-1.4, 0.4, -0.8], [1.2, 0.8, 1.2], shaped('drum', IRON)),
      at('emitter', [-1.4, 0.9, -0.8], [0.7, 0.1, 0.7], { emitter: { effect: 'flames', rate: 30 } }),
      at('block', [1.4, 0.7, -1.4], [1.2, 1.4, 1], GREEN),
      at('decor', [1.4, 2, -1], [1.2, 1.3, 1.2], { ...shaped('cone', made('paint', '#d9a441')), pitch: 115 }),
      { prefab: 'sound', position: [1.4, 2, -1], sound: { loop: 'machine', gain: 0.6 } },
    ],
  },
  {
    shows: ['stray-spawner', 'stray', 'shy-stray'],
    caption: 'A field that strays appear in. Any machine catches one by touch, but the shy one must be cornered.',
    pieces: [
      box('decor', [-2.9, 2.9], [0, 0.05], [-2.4, 2.4], made('turf', '#7cb455', 0)),
      at('stray-spawner', [0, 0.05, 0], [5.6, 1, 4.6], { spawner: { initial: 1, limit: 2, period: 4 } }),
      { prefab: 'stray', position: [1.4, 0.3, 0], yaw: 50 },
      { prefab: 'shy-stray', position: [-1.2, 0.5, -0.6], shy: { range: 4, speed: 6 } },
    ],
  },
];
