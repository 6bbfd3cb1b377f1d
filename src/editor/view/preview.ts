import { canReuseShapes } from '../../app/editing/editing';
import type { EditorHost } from '../../app/editing/editor-link';
import type { Session } from '../../app/session/session';
import { LevelDocument, type PlacementId } from '../../document/document';
import type { Level } from '../../document/level';
import { isEqual } from '../../ecs/record';
import { messageOf } from '../../formats/errors';
import type { ReadFile } from '../../formats/models/model';
import { inSlices, pause } from '../../render/slices';
import type { Thing, Things } from '../model/things';
import type { Workspace } from '../model/workspace';

/** A prefab with nothing in it, by which a thing is spawned from its whole values. */
const BLANK = 'blank for the editor';
/** Milliseconds without an edit before the light is baked again. */
const QUIET = 350;

export interface PreviewParts {
  host: EditorHost;
  workspace: Workspace;
  draft: symbol;
  readFile: ReadFile;
  /** Kept once the user is not in the middle of something. */
  whenIdle(this: void): Promise<void>;
  onRenewed(): void;
}

/** A world that is never stepped, and the entity that stands for each thing in it. */
class Still {
  readonly session: Session;
  private readonly spawned = new Map<PlacementId, { thing: Thing; id: number | undefined }>();

  constructor(
    { host, draft }: PreviewParts,
    private things: Things,
  ) {
    const { level, rules, geometries } = things;
    const ready = things.list.filter(({ isReady }) => isReady);
    const shown: Level = {
      ...level,
      prefabs: { ...level.prefabs, [BLANK]: {} },
      entities: ready.map(({ placement }) => placement),
    };
    const document = new LevelDocument(
      shown,
      ready.map(({ id }) => id),
    );
    this.session = host.sessions.start({
      level: document,
      levelId: undefined,
      rules,
      geometries,
      draft,
      isPreview: true,
    });
    for (const thing of ready) this.spawned.set(thing.id, { thing, id: this.session.game.entityOf(thing.id) });
  }

  /** Spawns again just the things that differ. False if none can. */
  show(things: Things): boolean {
    if (things === this.things) return false;
    this.things = things;
    const { world } = this.session.game;
    for (const [key, { thing, id }] of this.spawned) {
      const now = things.get(key);
      if (now?.isReady && now.placement === thing.placement && isEqual(now.prefab, thing.prefab)) continue;
      if (id !== undefined) world.destroy(id);
      this.spawned.delete(key);
    }
    world.flushRemovals();
    for (const thing of things.list)
      if (thing.isReady && !this.spawned.has(thing.id))
        this.spawned.set(thing.id, { thing, id: world.spawn({ ...thing.values, prefab: BLANK }) });
    return true;
  }
}

/**
 * What the editor draws. An edit shows at once, as the few entities that it changes. Shade, cables, joints and the sky
 * follow when a whole new world and stage have been built in the background.
 */
export class Preview {
  /** Why some models cannot be shown. */
  fault = '';
  private still: Still;
  /** The level that the shapes were loaded for. Undefined once its files have changed. */
  private loaded: Level | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private renewing: Promise<void> | undefined;
  private isStale: boolean;
  private isClosed = false;

  constructor(private readonly parts: PreviewParts) {
    this.still = new Still(parts, parts.workspace.things);
    this.isStale = !parts.workspace.things.list.every(({ isReady }) => isReady);
    this.loaded = this.isStale ? undefined : parts.workspace.level;
  }

  get session(): Session {
    return this.still.session;
  }

  /** Call before drawing. True if there was anything new to show. */
  sync(): boolean {
    return this.still.show(this.parts.workspace.shown);
  }

  /** Call after each edit. */
  invalidate(wait = QUIET): void {
    this.isStale = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.settle(), wait);
  }

  forgetFiles(): void {
    this.loaded = undefined;
  }

  /** Kept once all of the latest edit is shown. */
  async settle(): Promise<void> {
    clearTimeout(this.timer);
    while (this.renewing) await this.renewing;
    if (!this.isStale || this.isClosed) return;
    this.renewing = this.renew()
      .catch((error: unknown) => this.parts.host.onError(error))
      .finally(() => (this.renewing = undefined));
    await this.renewing;
    this.parts.onRenewed();
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.timer);
    this.session.game.dispose();
  }

  private async renew(): Promise<void> {
    const { host, workspace, whenIdle } = this.parts;
    const { display } = host.presenter;
    await whenIdle();
    await display.prepare();
    this.isStale = false;
    const geometries = await this.loadShapes();
    await whenIdle();
    const isClosed = (): boolean => this.isClosed;
    if (isClosed() || !display.latest) return;
    const still = new Still(this.parts, workspace.things.of(workspace.things.document, geometries));
    const { poses, game } = still.session;
    const frame = { ...display.latest, world: game.world, poses, eyesOf: undefined };
    await pause();
    const isShown = await display.renderer.renew(() => frame, whenIdle);
    const old = isShown && !isClosed() ? this.still : still;
    if (old !== still) {
      this.still = still;
      workspace.useShapes(geometries);
      this.sync();
      host.flow.sync();
    } else if (!isClosed()) {
      this.invalidate();
    }
    old.session.game.dispose();
  }

  private async loadShapes(): Promise<Things['geometries']> {
    const { host, workspace, readFile, whenIdle } = this.parts;
    const { level, rules, geometries } = workspace.things;
    try {
      if (this.loaded && canReuseShapes({ level: this.loaded, rules }, level, rules)) {
        await inSlices(geometries.prepare(level), whenIdle, () => true);
        this.fault = '';
        return geometries;
      }
      const fresh = await host.sessions.shapes.load({ level, readFile }, rules);
      [this.loaded, this.fault] = [level, ''];
      return fresh;
    } catch (error) {
      this.fault = messageOf(error);
      return geometries;
    }
  }
}
