import type { BakedPart } from './scenery/baked-part';
import { Bakery } from './scenery/bakery';

/** What one stage hands to the next while a level is being edited. A game that is only played keeps none of it. */
export class KeptWork {
  readonly bakery = new Bakery<BakedPart>();
  /** The pixels of each finish, by preset. */
  readonly paintings = new Map<string, Uint8Array[]>();
}
