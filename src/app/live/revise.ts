import type { Level } from '../../document/level';
import type { Game } from '../../sim/game';
import type { Geometries } from '../../sim/geometries';
import type { Play } from '../play';

/**
 * Swaps in an edited level with no change of screen: the old picture stays up until the new one is ready. `carry` takes
 * the game in progress across. If anything fails, the old game goes on.
 */
export async function revise(
  play: Play,
  level: Level,
  geometries: Geometries,
  carry: (old: Game, game: Game) => void,
): Promise<void> {
  await play.display.prepare();
  const [old, session] = [play.session, play.newSession({ level }, geometries)];
  try {
    carry(old.game, session.game);
    session.director.rig.zoomAs(old.director.rig);
    await play.restage(session);
  } catch (error) {
    if (play.session === session) await play.restage(old);
    session.game.dispose();
    throw error;
  }
  old.game.dispose();
  play.draw(0);
}
