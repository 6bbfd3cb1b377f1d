import type { Frame } from '../../render/frame';
import type { Rules } from '../../rules/mechanic';
import type { Game } from '../../sim/game';
import type { Geometries } from '../../sim/geometries';
import type { Presenter } from '../display/presenter';
import type { OpenedLevel } from '../downloads';
import type { Flow } from '../modes/flow';
import { ReplayMode } from '../modes/replay';
import type { ModeStack } from '../modes/stack';
import type { Ghosts } from '../replays/ghosts';
import type { Session } from '../session/session';
import type { Sessions } from '../session/sessions';
import type { EditHost } from './editing';

interface EditingParts {
  modes: ModeStack;
  flow: Flow;
  sessions: Sessions;
  presenter: Presenter;
  ghosts: Ghosts;
}

/** The page, as the inspector and live updates see it. */
export class LevelEditing implements EditHost {
  constructor(private readonly parts: EditingParts) {}

  get session(): Session {
    return this.parts.flow.session;
  }

  get isPlayed(): boolean {
    return this.parts.modes.shown.screen !== 'title';
  }

  get isDebugging(): boolean {
    return this.parts.presenter.debug?.open ?? false;
  }

  get latestFrame(): Frame | undefined {
    return this.parts.presenter.display.latest;
  }

  loadShapes(file: OpenedLevel, rules: Rules): Promise<Geometries> {
    return this.parts.sessions.shapes.load(file, rules);
  }

  async replaceLevel(
    next: Parameters<EditHost['replaceLevel']>[0],
    carry: (old: Game, game: Game) => void,
  ): Promise<void> {
    const { modes, flow, sessions, presenter } = this.parts;
    modes.remove(modes.find(ReplayMode));
    await flow.settled();
    const old = this.session;
    const session = sessions.start(
      { ...next, level: next.document, levelId: old.levelId, draft: old.draft },
      old.game.seed,
    );
    try {
      carry(old.game, session.game);
      session.director.rig.zoomAs(old.director.rig);
      await this.show(session);
    } catch (error) {
      if (this.session === session) await this.show(old);
      session.game.dispose();
      throw error;
    }
    old.game.dispose();
    presenter.draw(0);
  }

  /** The old picture stays up until the new one is ready, with no loading bar. */
  private show(session: Session): Promise<void> {
    const { modes, flow, presenter, ghosts } = this.parts;
    presenter.display.renderer.keepWork();
    session.recorder.spoil('the level was edited');
    modes.shown.session = session;
    ghosts.meet(session);
    presenter.present(session);
    flow.sync();
    return presenter.display.prepare();
  }
}
