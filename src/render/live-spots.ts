import type { ComponentName } from '../ecs/registry';
import { mergeTables } from '../ecs/tables';
import { addScaled, distance } from '../math/vector';
import type { World } from '../world/world';
import type { Frame } from './frame';
import type { RenderPass } from './pass';
import { litSpots, type Spot } from './spots';
import type { DrawingView } from './view';

/** The level's spotlights, and the views' other lights. */
export class LiveSpots {
  private readonly sources: readonly [ComponentName, (frame: Frame, id: number) => Spot | undefined][];

  constructor(views: readonly DrawingView[]) {
    this.sources = [...mergeTables(views.map(({ spots }) => spots))] as [ComponentName, () => Spot][];
  }

  /** How many the world has, on or off. */
  countIn(world: World): number {
    return this.sources.reduce((count, [name]) => count + world.having(name).length, world.having('spotlight').length);
  }

  /** Those that could light something in view, nearest first. */
  inView(frame: Frame, pass: Pick<RenderPass, 'sees'>): Spot[] {
    const { world, viewpoint } = frame;
    const others = this.sources.flatMap(([name, spotOf]) =>
      world.having(name).flatMap((id) => spotOf(frame, id) ?? []),
    );
    const away = (spot: Spot): number =>
      distance(addScaled(spot.position, spot.direction, spot.range / 3), viewpoint.position);
    return [...litSpots(frame), ...others]
      .filter((spot) => pass.sees(spot.position, spot.range))
      .sort((a, b) => away(a) - away(b));
  }
}
