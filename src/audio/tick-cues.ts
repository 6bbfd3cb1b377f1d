import { gateJustPassed } from '../camera/course';
import { getTriple } from '../ecs/field';
import type { World } from '../world/world';
import { type Cue, cuesFor } from './cues';
import { walkerCues } from './walker-cues';
import { splashes } from './water';

function bellCues(world: World, flag: string): Cue[] {
  const { sound, trigger, position } = world.columns;
  return world
    .having('sound')
    .filter((id) => sound.loop[id] === 'bell' && world.has(id, 'trigger') && trigger.sets[id] === flag)
    .map((id) => ({ sound: 'bell', gain: sound.gain[id], pitch: 1, point: getTriple(position, id) }));
}

/** Finds all that a tick sounded like: its events, and the changes that have none. */
export class TickCues {
  /** Weakly, so that a world which has been left can be freed. */
  private readonly gears = new WeakMap<World, number | undefined>();

  /** `dt` is the tick's length in seconds. */
  after(world: World, dt: number): Cue[] {
    const cues = [...world.events.flatMap((event) => cuesFor(event)), ...walkerCues(world, dt), ...this.shift(world)];
    for (const event of world.events) if (event.type === 'flag') cues.push(...bellCues(world, event.flag));
    if (gateJustPassed(world) !== undefined) cues.push({ sound: 'gate', gain: 1, pitch: 1, variation: 0.05 });
    return [...cues, ...splashes(world, dt, cues)];
  }

  private shift(world: World): Cue[] {
    const [before, id] = [this.gears.get(world), world.having('flight').at(0)];
    const gear = id === undefined ? undefined : world.columns.flight.gear[id];
    this.gears.set(world, gear);
    if (gear === undefined || before === undefined || before === gear) return [];
    return [{ sound: 'gear', gain: 1, pitch: 0.8 + 0.15 * gear, dry: true }];
  }
}
