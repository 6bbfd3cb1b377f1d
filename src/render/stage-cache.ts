import { BakeCache } from './scenery/bake-cache';
import type { BakedPart } from './scenery/baked-part';

/** What one stage hands to the next while a level is being edited. A game that is only played keeps none of it. */
export class StageCache {
  readonly bakes = new BakeCache<BakedPart>();
  /** The pixels of each finish, by preset. */
  readonly paintings = new Map<string, Uint8Array[]>();
}
