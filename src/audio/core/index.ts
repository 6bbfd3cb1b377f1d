import { type Cue, cueAt, globalCue } from '../cues';
import type { SoundView } from '../view';
import { getTriple } from '../../ecs/field';
import type { World } from '../../world/world';
import { EFFECT_SOUNDS } from './effects';
import { IMPACT_SOUNDS, impactCues } from './impacts';
import { JINGLES } from './jingles';
import { LOOP_SOUNDS } from './loops';
import { REWIND_SOUNDS } from './rewind';
import { ROLLING_SOUNDS, rollingLoops } from './rolling';

/** Loud, because fireworks burst a long way up. */
export const fireworkCues = cueAt('firework', { gain: 1.6, variation: 0.2 });

function bellCues(world: World, flag: string): Cue[] {
  const { sound, trigger, position } = world.columns;
  return world
    .having('sound')
    .filter((id) => sound.loop[id] === 'bell' && world.has(id, 'trigger') && trigger.sets[id] === flag)
    .map((id) => ({ sound: 'bell', gain: sound.gain[id], pitch: 1, point: getTriple(position, id) }));
}

const ROLLS = { text: 'Ball rolls', range: 12 };

/** The engine's own sounds, which come before those of any view. */
export const CORE_SOUND: SoundView = {
  sounds: { ...LOOP_SOUNDS, ...IMPACT_SOUNDS, ...ROLLING_SOUNDS, ...EFFECT_SOUNDS, ...JINGLES, ...REWIND_SOUNDS },
  cues: {
    impact: impactCues,
    burned: cueAt('burned', { variation: 0.1 }),
    flashlight: ({ on }) => globalCue(on ? 'switch-on' : 'switch-off', { dry: true }),
    flag: ({ flag }, world) => bellCues(world, flag),
    checkpoint: 'checkpoint',
    won: 'won',
    lost: () => globalCue('lost', { dry: true }),
    restart: 'restart',
  },
  loops: rollingLoops,
  // Only warnings and what happens away from the player have captions. The player's own sounds would crowd them out.
  captions: {
    bell: { text: 'Bell rings' },
    glass: { text: 'Glass clinks', range: 30 },
    bouncy: { text: 'Something bounces', range: 12 },
    'roll-light': ROLLS,
    'roll-heavy': ROLLS,
    burned: { text: 'Something burns up', range: 12 },
    firework: { text: 'Fireworks' },
    rewinding: { text: 'Time winds back', urgent: true },
    'rewind-stop': { text: 'The rewind runs out' },
    furnace: { text: 'Furnace roars', range: 10 },
  },
};
