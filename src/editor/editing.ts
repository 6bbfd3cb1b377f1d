import type { EditorHost } from '../app/editing/editor-link';
import { Projection } from '../camera/projection';
import type { Shot } from '../camera/viewpoint';
import type { PlacementId } from '../document/document';
import type { Edit } from '../document/edits';
import type { Level } from '../document/level';
import { InputError } from '../formats/errors';
import { checkDraft } from '../formats/level';
import { direction } from '../math/heading';
import { distanceTo } from '../math/solid';
import { add, addScaled, distance, normalize, scale, subtract, UP } from '../math/vector';
import { inSlices } from '../render/slices';
import type { Geometries } from '../sim/geometries';
import { capitalise } from '../ui/text';
import { itemOf, type Item } from './content/palette';
import { surfaceAlong, thingAlong, type Surface } from './model/picking';
import { isPlayer, isSolid, type Thing } from './model/things';
import { boundsOf } from './model/transform';
import { Workspace, type Change } from './model/workspace';
import { Notifier } from './notifier';
import { Review } from './review';
import type { Home } from './store/home';
import type { ModelLibrary } from './store/model-library';
import { JointTool, WireTool } from './tools/connect';
import { Gestures } from './tools/gestures';
import { PlaceTool } from './tools/place';
import { SelectTool } from './tools/select';
import type { Tool, ToolContext } from './tools/tool';
import { EditorCamera, FOV } from './view/camera';
import { EditMode } from './view/edit-mode';
import { Preview } from './view/preview';
import { Trail } from './view/trail';

export const TOOLS = ['move', 'turn', 'resize', 'block', 'wire', 'joint'] as const;
export type ToolName = (typeof TOOLS)[number];
/** In metres. 0 is no grid. */
export const GRIDS = [0, 0.1, 0.25, 0.5, 1, 2];
/** Milliseconds between looks at whether a drag is over, for work in the background. */
const WHILE_BUSY = 50;

/** In metres. The camera comes no nearer than this to get round a wall. */
const NEAREST_VIEW = 2;

export interface Opened {
  level: Level;
  geometries: Geometries;
  home: Home;
  models: ModelLibrary;
}

/** One level, open in the editor: what is being done to it, and what keeps its picture, its problems and its storage up with that. */
export class Editing implements ToolContext {
  readonly draft = Symbol('draft');
  readonly workspace: Workspace;
  readonly camera = new EditorCamera();
  readonly gestures: Gestures = new Gestures(this);
  readonly trail = new Trail();
  readonly preview: Preview;
  readonly mode: EditMode;
  readonly review: Review;
  readonly home: Home;
  readonly models: ModelLibrary;
  /** For the panels, and for what is drawn over the picture. */
  readonly changes = { panels: new Notifier(), marks: new Notifier() };
  tool: Tool = new SelectTool(this, 'move');
  grid = 0.5;
  /** Stands in for Shift, where there are no keys. */
  isMany = false;
  showsUnseen = true;
  /** Right, up and ahead, each from -1 to 1. */
  flight: readonly [number, number, number] = [0, 0, 0];
  /** What has just been done or refused. It stays until the next thing is. */
  message = '';

  constructor(
    readonly host: EditorHost,
    { level, geometries, home, models }: Opened,
  ) {
    [this.home, this.models] = [home, models];
    const workspace = (this.workspace = new Workspace(level, host.game.rules, geometries));
    const whenIdle = (): Promise<void> => this.whenIdle();
    const onChange = (): void => this.changes.panels.notify();
    const onRenewed = (): void => {
      this.redraw();
      onChange();
    };
    const preview = (this.preview = new Preview({
      host,
      workspace,
      draft: this.draft,
      readFile: models.read,
      whenIdle,
      onRenewed,
    }));
    this.review = new Review({ havok: host.havok, workspace, whenReady: () => this.whenReady(), whenIdle, onChange });
    this.mode = new EditMode({
      host,
      preview,
      shot: () => this.shot,
      advance: (seconds) => this.fly(seconds),
      onDrawn: () => this.redrawMarks(),
    });
    workspace.onChange = (change): void => this.follow(change);
    this.review.schedule();
    this.lookAtStart();
  }

  get projection(): Projection {
    const { clientWidth, clientHeight } = this.host.canvas;
    return new Projection(this.shot, clientWidth, clientHeight);
  }

  /** Where something goes that is placed without the pointer: under that if it is over the picture, and else in the middle. */
  get spot(): Surface {
    const { projection, workspace, gestures, camera } = this;
    const ray = gestures.pointing?.ray ?? projection.rayAt({ x: projection.width / 2, y: projection.height / 2 });
    const surface = surfaceAlong(workspace.things, ray);
    return surface ?? { point: camera.target, normal: UP };
  }

  /** A place on the ground in the middle of the view. */
  get ground(): Surface['point'] {
    const { point, normal } = this.spot;
    const below =
      normal.y > 0.5
        ? undefined
        : surfaceAlong(this.workspace.things, { origin: add(point, normal), direction: scale(UP, -1) });
    return below?.point ?? point;
  }

  private get shot(): Shot {
    const { clientWidth, clientHeight } = this.host.canvas;
    const far = Math.max(this.workspace.level.camera?.far ?? 600, 4 * this.camera.reach);
    const near = Math.max(0.1, this.camera.reach / 200);
    return {
      viewpoint: this.camera.viewpoint,
      lens: { fov: FOV, aspect: clientWidth / Math.max(1, clientHeight) || 1, near, far },
    };
  }

  /** Starts to follow its home. */
  listen(onStatus: () => void): void {
    const { host, workspace, home, models } = this;
    home.listen({
      onOutside: (level, files) => {
        this.gestures.cancel();
        if (files) models.files = files;
        workspace.adopt(checkDraft(level, 'The level', host.game.rules));
        this.say('Took up a change that was made elsewhere.');
      },
      onStatus: () => {
        onStatus();
        this.changes.panels.notify();
      },
      tell: (alert) => host.ui.update({ alert }),
    });
  }

  commit(edits: readonly Edit[], selection?: readonly PlacementId[]): boolean {
    return this.attempt(() => this.workspace.commit(edits, selection));
  }

  /** Says why, and gives false, if the work is refused. */
  attempt(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.say(capitalise(error.message));
      return false;
    }
  }

  say(text: string): void {
    this.message = text;
    this.changes.panels.notify();
    this.redrawMarks();
  }

  useTool(name: ToolName): void {
    if (name === 'block') this.take(new PlaceTool(this, itemOf(this.workspace.things, 'block')));
    else if (name === 'wire') this.take(new WireTool(this));
    else if (name === 'joint') this.take(new JointTool(this));
    else this.take(new SelectTool(this, name));
  }

  /** Takes up an item to place, once any model or landscape in it has its shape. */
  async choose(item: Item): Promise<PlaceTool> {
    const tool = new PlaceTool(this, item);
    // A model that is missing shows as a box, and is listed as a problem once it is placed.
    await inSlices(this.workspace.things.geometries.prepare(item.part), () => undefined).catch(() => undefined);
    this.take(tool);
    return tool;
  }

  /** Changes a setting of the editor's own. */
  set(settings: Partial<Pick<Editing, 'grid' | 'isMany' | 'showsUnseen'>>): void {
    Object.assign(this, settings);
    this.gestures.refresh();
    this.say('');
  }

  /** With nothing given, it frames what can be played in. */
  frame(things: readonly Thing[] = this.workspace.selected): void {
    if (things.length > 0) {
      this.camera.frame(boundsOf(things));
      this.comeInside(things);
    } else {
      this.lookAtStart();
    }
    this.redraw();
  }

  redraw(): void {
    this.mode.redraw();
  }

  redrawMarks(): void {
    this.changes.marks.notify();
  }

  /** Kept once every model and landscape of the level is there, or has failed to load. */
  async whenReady(): Promise<void> {
    if (!this.workspace.things.list.every(({ isReady }) => isReady)) await this.preview.settle();
  }

  close(): void {
    for (const part of [this.mode, this.review, this.preview, this.home]) part.close();
  }

  private take(tool: Tool): void {
    this.gestures.cancel();
    this.workspace.preview([]);
    this.tool = tool;
    this.gestures.refresh();
    this.say('');
  }

  private follow(change: Change): void {
    if (change === 'edited') this.home.keep(this.workspace.level, this.models.files);
    if (change === 'edited' || change === 'replaced') {
      this.preview.invalidate();
      this.review.schedule();
    }
    if (change !== 'selected') this.redraw();
    if (change === 'shaped') this.review.findProblems();
    if (change !== 'previewed') this.say(change === 'shaped' ? this.message : '');
  }

  private fly(seconds: number): void {
    if (this.flight.every((way) => way === 0)) return;
    this.camera.fly(...this.flight, seconds);
    this.gestures.refresh();
    this.redraw();
  }

  private async whenIdle(): Promise<void> {
    while (this.gestures.isBusy || this.flight.some((way) => way !== 0))
      await new Promise((resolve) => setTimeout(resolve, WHILE_BUSY));
  }

  /** From above and behind the player, or from lower down under a roof. */
  private lookAtStart(): void {
    const { camera, workspace } = this;
    const { things } = workspace;
    const player = things.list.find(isPlayer);
    const yaw = player?.values.yaw ?? 0;
    const start = player?.box.centre ?? things.list.at(0)?.box.centre ?? camera.target;
    const isIndoors = thingAlong(things, { origin: start, direction: UP }, isSolid) !== undefined;
    const view = isIndoors
      ? { pitch: -35, target: start, reach: 10 }
      : { pitch: -44, target: addScaled(start, direction(yaw), 4), reach: 27 };
    Object.assign(camera, { yaw: yaw + 12, ...view });
    const toEye = normalize(subtract(camera.viewpoint.position, start));
    const isHidden = thingAlong(things, { origin: start, direction: toEye }, (each) => each !== player && each.isDrawn);
    if (isIndoors) this.comeInside([]);
    else if (isHidden) camera.pitch = -80;
  }

  /** Brings the camera in front of a roof or a wall that would hide its target. */
  private comeInside(framed: readonly Thing[]): void {
    const { camera, workspace } = this;
    const ray = { origin: camera.target, direction: direction(camera.yaw + 180, -camera.pitch) };
    const hides = (thing: Thing): boolean =>
      isSolid(thing) && !framed.includes(thing) && distanceTo(thing.box, camera.target) > NEAREST_VIEW;
    const hit = thingAlong(workspace.things, ray, hides);
    if (hit) camera.reach = Math.min(camera.reach, distance(camera.target, hit.point) - 0.3);
  }
}
