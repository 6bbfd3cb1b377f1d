// The entry of the program that `checkViews` compiles and runs. It treats a game's views as the page does.
import { withOwnViews } from '../../app/own-views';
import { InputError, messageOf } from '../../formats/errors';
import { resolveGame } from '../../mechanics/stock';
import { loadOwnViews } from '../../rules/game-definition';

export interface ViewsVerdict {
  /** What the page would refuse. */
  mistake?: string;
  /** Why they could not be loaded, which may be only for want of a page. */
  failure?: string;
}

export async function judgeViews(exported: unknown): Promise<ViewsVerdict> {
  try {
    const game = resolveGame(exported);
    withOwnViews([], await loadOwnViews(game), game.rules);
    return {};
  } catch (error) {
    return error instanceof InputError ? { mistake: error.message } : { failure: messageOf(error) };
  }
}
