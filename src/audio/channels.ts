import type { Sound } from './sounds';
import { BEDS, CALLS } from './sounds/ambience';

/** Each has a volume of its own. */
export type Channel = 'effects' | 'music' | 'ambience' | 'speech';
export type Volumes = Readonly<Record<Channel, number>>;

export const FULL_VOLUMES: Volumes = { effects: 1, music: 1, ambience: 1, speech: 1 };

const SPEECH: readonly Sound[] = ['blip', 'hello', 'goodbye'];
/** These tell the player nothing, unlike a belt or a furnace. */
const SCENERY: readonly Sound[] = ['room', 'birds', 'night', 'monitors', 'machine'];

export function channelOf(sound: Sound): Channel {
  if (SPEECH.includes(sound)) return 'speech';
  return sound in BEDS || sound in CALLS || SCENERY.includes(sound) ? 'ambience' : 'effects';
}
