import { Debug } from '../../src/app/debug/debug';
import { ScreenView } from '../../src/app/display/screen-view';
import { placementText } from '../../src/app/editing/inspector/copy';
import { inspect } from '../../src/app/editing/inspector/entity';
import { entitiesAt, outlineOf } from '../../src/app/editing/inspector/picking';
import { sheetOf } from '../../src/app/editing/inspector/rows';
import { HudFeed } from '../../src/app/hud/feed';
import { Ghosts } from '../../src/app/replays/ghosts';
import type { Session } from '../../src/app/session/session';
import { GameAudio } from '../../src/audio/game-audio';
import { fitLens } from '../../src/camera/viewpoint';
import { writeReplay } from '../../src/formats/replay/replay';
import { writeLevelFile } from '../../src/formats/save';
import { DEFAULT_SETTINGS } from '../../src/formats/settings';
import type { Random } from '../../src/math/random';
import type { Havok } from '../../src/physics/havok';
import type { Frame } from '../../src/render/frame';
import type { Stage } from '../../src/render/stage';
import { TICK_SECONDS } from '../../src/sim/game';
import { STOCK_VIEWS } from '../../src/views';
import { FakePage } from '../input/fake-page';

const AIMS = ['player', 'player', 'demo', 'replay', 'celebration'] as const;
const SWITCHES = ['wireframe', 'backFaces', 'culling', 'colliders', 'freeCamera', 'hierarchy', 'tested', 'volumes'];

/** All that the page has reading a game, at times and from angles chosen at random. */
export class Onlookers {
  stage: Stage | undefined;
  private readonly debug = new Debug(STOCK_VIEWS);
  private readonly audio = new GameAudio(new EventTarget(), STOCK_VIEWS);
  private readonly view = new ScreenView(new FakePage().controls);
  private readonly hud = new HudFeed(STOCK_VIEWS);
  private readonly ghosts: Ghosts;

  constructor(
    havok: Havok,
    private readonly session: Session,
    private readonly random: Random,
  ) {
    this.ghosts = new Ghosts(havok);
    this.audio.apply({ ...DEFAULT_SETTINGS, captions: true });
    this.audio.set({ silent: false });
    this.view.cut(session);
    session.probe = this.debug.probe;
  }

  /** Call after every tick. */
  tick(): void {
    const { session, stage, random } = this;
    const { world } = session.game;
    stage?.tick(world, TICK_SECONDS * world.pace);
    this.audio.tick(world, stage?.bursts ?? []);
    this.hud.tick(session.game);
    this.ghosts.tick(session);
    if (random.below(15) === 0) this.show();
  }

  /** What a player does now and then: saves, exports, inspects and asks for the way. */
  pry(): void {
    const { session, random } = this;
    const { game } = session;
    writeLevelFile({ level: game.level, save: game.save() });
    writeReplay(session.recorder.replay());
    session.reporter.report(game.world);
    const frame = this.frame();
    for (const id of [game.player ?? [], entitiesAt(frame, random.next(), random.next()).slice(0, 2)].flat()) {
      const thing = inspect(game, id);
      sheetOf(game, thing);
      placementText(game, thing, true);
      outlineOf(frame, id);
    }
    this.ghosts.showMe(session);
  }

  frame(): Frame {
    const { session, debug, random } = this;
    const lens = fitLens({ ...session.game.world.environment.camera, aspect: 16 / 9 });
    const aim = AIMS[random.below(AIMS.length)];
    session.poses.alpha = random.next();
    return {
      world: session.game.world,
      poses: session.poses,
      ...this.view.update(session, aim, lens, 0.1, debug.switches.freeCamera),
      ghost: this.ghosts.view(session),
      portrait: {} as HTMLCanvasElement,
      brightness: 1,
      debug: debug.switches,
    };
  }

  dispose(): void {
    this.ghosts.dismiss();
    this.stage?.dispose();
  }

  private show(): void {
    const { session, debug, random } = this;
    debug.toggle(SWITCHES[random.below(SWITCHES.length)], session);
    const frame = this.frame();
    this.stage?.draw(frame);
    this.audio.frame(frame, 0.1, true);
    this.hud.read(session.game, frame, 0.1);
    this.ghosts.state(frame);
    debug.state(session, undefined, 60);
  }
}
