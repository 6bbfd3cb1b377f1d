import { ease } from '../camera/viewpoint';
import type { World } from '../world/world';
import type { Layer } from './layer';

/** The light closes this share of the gap each second, so that no checkpoint changes it at once. */
const RATE = 0.5;

/** The share of a level's checkpoints that have been passed. With none to pass, all of them have. */
function progressOf(world: Pick<World, 'checkpoints' | 'progress'>): number {
  const count = world.checkpoints.ids.length;
  return count === 0 ? 1 : (world.progress.checkpoint + 1) / count;
}

/** How far the day has broken, from 0 to `amount`. It follows the player's progress. */
export class Dawn implements Layer {
  private eased: number | undefined;

  constructor(private readonly amount: number) {}

  shareIn(world: Pick<World, 'checkpoints' | 'progress'>): number {
    this.eased ??= progressOf(world);
    // Squared, so that most of the change comes late.
    return this.amount * this.eased ** 2;
  }

  tick(world: Pick<World, 'checkpoints' | 'progress'>, dt: number): void {
    const goal = progressOf(world);
    this.eased = (this.eased ?? goal) + (goal - (this.eased ?? goal)) * ease(RATE, dt);
  }

  rewind(world: Pick<World, 'checkpoints' | 'progress'>, seconds: number): void {
    this.tick(world, seconds);
  }

  forget(): void {
    this.eased = undefined;
  }
}
