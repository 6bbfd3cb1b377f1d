import { math } from 'offcut';
import type { Columns, Ids, World } from 'offcut';
import { HEIGHT, offset } from './foes';

/** The letters of a wave. A capital carries a fish, and a space is a pause. */
const FOES: Partial<Record<string, string>> = { s: 'sweeper', c: 'scooter', b: 'blower', p: 'plough' };
/** No foe comes in within this many metres of the hero. */
const CLEARANCE = 5;

/** Sends the oldest wave, and removes it once its foes are gone. With no wave left, the level is won. */
export function sending(
  ids: Ids,
  columns: Columns<'wave' | 'position'>,
  dt: number,
  world: Pick<World, 'having' | 'spawn' | 'destroy' | 'emit' | 'end' | 'random' | 'flags'>,
): void {
  if (ids.length === 0) return;
  const { wave, position } = columns;
  const [[id], [hero]] = [ids, world.having('hero')];
  wave.wait[id] = math.countDown(wave.wait[id], dt);
  const letter = wave.foes[id].charAt(wave.sent[id]);

  if (!letter && world.having('foe').length === 0) {
    world.destroy(id);
    if (ids.length === 1) return world.end({ type: 'won' });
    world.spawn({ prefab: 'cocoa', position: [world.random.between(-3, 3), HEIGHT, -4] });
    world.flags.add('cleared');
    world.emit({ type: 'cleared' });
  } else if (letter && wave.wait[id] === 0) {
    wave.sent[id]++;
    wave.wait[id] = wave.period[id];
    const prefab = FOES[letter.toLowerCase()];
    if (!prefab) return;
    const hatches = world.having('hatch').filter((hatch) => math.length(offset(columns, hero, hatch)) > CLEARANCE);
    const { x, z } = math.getVector(position, hatches[world.random.below(hatches.length)]);
    const foe = letter in FOES ? {} : { drops: 'fish' };
    world.spawn({ prefab, position: [x, 1.2, z], velocity: [-x / 2, 4, -z / 2], foe });
    world.emit({ type: 'hatched', point: math.vector(x, 0, z) });
  }
}
