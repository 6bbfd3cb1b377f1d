import { HudFeed } from '../../src/app/hud/feed';
import type { HudFrame, HudView } from '../../src/app/hud/view';
import { Poses } from '../../src/camera/poses';
import type { Viewpoint } from '../../src/camera/viewpoint';
import { ZERO } from '../../src/math/vector';
import type { Game } from '../../src/sim/game';

export function frameOf({ world }: Game, view: Partial<Viewpoint> = {}): HudFrame {
  const lens = { fov: 58, aspect: 1, near: 0.1, far: 600 };
  return { world, poses: new Poses(world), viewpoint: { position: ZERO, yaw: 0, pitch: 0, ...view }, lens };
}

/** The HUD that these views give a game now, with the values of the items that are shown. */
export function hudOf(game: Game, views: readonly HudView[] | HudFeed = [], view?: Partial<Viewpoint>) {
  const hud = (views instanceof HudFeed ? views : new HudFeed(views)).read(game, frameOf(game, view));
  return { ...hud, values: hud.items.map(({ values }) => values) };
}
