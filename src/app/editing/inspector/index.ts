import { isEqual, isRecord } from '../../../ecs/record';
import { messageOf } from '../../../formats/errors';
import type { Game } from '../../../sim/game';
import { drawInspector } from '../../../ui/inspector/panel';
import type { InspectorActions, InspectorState } from '../../../ui/inspector/sheet';
import type { Ui } from '../../../ui/mount';
import { windowOf } from '../../../ui/window';
import { copyText } from '../../files/clipboard';
import { editLevel, type ChangePlan, type EditHost } from '../editing';
import { placementText } from './copy';
import { changeField } from './edits';
import { inspect, type Inspected } from './entity';
import { entitiesAt, outlineOf } from './picking';
import { readTyped, sheetOf, valuesOf } from './rows';
import { EntityRef } from './selection';

/** A press that moves further than this, in pixels, is a drag to look around. */
const CLICK_SLOP = 4;
/** Milliseconds between refreshes of the values, which change too fast to read otherwise. */
const READ_EVERY = 200;

/** The debug panel's inspector: it picks entities, shows their components and edits them. */
export class Inspector {
  private state: InspectorState = { sheet: undefined, candidates: [], hasPlayer: false, error: undefined, copied: '' };
  private selected: EntityRef | undefined;
  /** All that lay under the last click. */
  private candidates: readonly EntityRef[] = [];
  /** The entities of the edits that have not finished, oldest first. */
  private readonly editing: EntityRef[] = [];
  private lastEdit = Promise.resolve();
  private slot: Element | null = null;
  private drawn: unknown;
  private readAt = 0;

  private readonly actions: InspectorActions = {
    select: (serial) => {
      if (serial === 'player') this.candidates = [];
      this.select(serial === 'player' ? this.game.player : this.game.world.entities.idOf(serial));
    },
    change: (component, row, typed, part) =>
      this.edit(component, row.field, (entity) => {
        const whole = valuesOf(this.game, entity)[component];
        return readTyped(row, typed, isRecord(whole) ? whole[row.field] : whole, part);
      }),
    add: (component) => {
      const declared = this.game.rules.components[component];
      if (declared) this.edit(component, '', () => (declared.fields ? {} : declared.initial), '');
    },
    remove: (component) => this.edit(component, '', () => null),
    copy: (stock) => void this.lastEdit.then(() => this.copy(stock)),
  };

  constructor(
    private readonly host: EditHost,
    private readonly ui: Pick<Ui, 'flash'>,
    private readonly canvas: HTMLCanvasElement,
  ) {
    let pressed = { x: 0, y: 0 };
    canvas.addEventListener('pointerdown', ({ x, y }) => (pressed = { x, y }));
    canvas.addEventListener('click', ({ x, y }) => {
      if (host.isDebugging && Math.hypot(x - pressed.x, y - pressed.y) <= CLICK_SLOP) this.pick(x, y);
    });
    const window = windowOf(canvas);
    const frame = (now: number): void => {
      this.draw(now);
      window.requestAnimationFrame(frame);
    };
    frame(0);
  }

  private get game(): Game {
    return this.host.session.game;
  }

  private pick(x: number, y: number): void {
    const frame = this.host.latestFrame;
    if (frame?.world !== this.game.world) return;
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const ids = entitiesAt(frame, (x - left) / width, (y - top) / height);
    this.candidates = ids.map((id) => new EntityRef(this.game, id));
    this.select(ids.at(0));
  }

  private select(id: number | undefined): void {
    this.selected = id === undefined ? undefined : new EntityRef(this.game, id);
    this.update({ error: undefined, copied: '' });
  }

  /** `read` gives the new value when the edit's turn comes. An error is shown under the component `shownAt`. */
  private edit(component: string, field: string, read: (entity: Inspected) => unknown, shownAt = component): void {
    const target = this.selected;
    if (!target) return;
    const plan: ChangePlan = ({ game }) => {
      const id = target.find(game);
      if (id === undefined) return undefined;
      const entity = inspect(game, id);
      const { edits, carry } = changeField(game, entity, { component, field, value: read(entity) });
      return {
        edits,
        carry: (old, next) => {
          carry(old, next);
          for (const ref of [this.selected, ...this.candidates, ...this.editing]) ref?.carry(old, next);
        },
      };
    };
    const finish = (error: InspectorState['error']): void => {
      this.editing.shift();
      this.update({ error, copied: '' });
    };
    this.editing.push(target);
    this.lastEdit = editLevel(this.host, plan).then(
      () => finish(undefined),
      (error: unknown) => finish({ component: shownAt, field, text: messageOf(error) }),
    );
  }

  private async copy(stock: boolean): Promise<void> {
    const { game } = this;
    const id = this.selected?.find(game);
    if (id === undefined) return;
    const copied = placementText(game, inspect(game, id), stock);
    this.update({ copied });
    if (await copyText(copied)) this.ui.flash('Placement copied');
  }

  private update(patch: Partial<InspectorState>): void {
    this.state = { ...this.state, ...patch };
    this.readAt = -Infinity;
    this.draw(performance.now());
  }

  private read(id: number | undefined): Partial<InspectorState> {
    const { game } = this;
    const { world } = game;
    return {
      sheet: id === undefined ? undefined : sheetOf(game, inspect(game, id)),
      candidates: this.candidates
        .flatMap((ref) => ref.find(game) ?? [])
        .map((each) => ({ serial: world.serialOf(each), label: world.targetOf(each) })),
      hasPlayer: game.player !== undefined,
    };
  }

  private draw(now: number): void {
    const slot = this.host.isDebugging ? this.canvas.ownerDocument.querySelector('.inspector-slot') : null;
    if (this.slot && slot !== this.slot) drawInspector(this.slot, undefined);
    if (slot !== this.slot) this.drawn = undefined;
    this.slot = slot;
    if (!slot || this.editing.length > 0) return;
    const { game, actions } = this;
    const id = this.selected?.find(game);
    if (id === undefined || now - this.readAt > READ_EVERY) {
      this.readAt = now;
      this.state = { ...this.state, ...this.read(id) };
    }
    const frame = this.host.latestFrame;
    const outline = id !== undefined && frame?.world === game.world ? outlineOf(frame, id) : '';
    const shown = { state: this.state, outline };
    if (!isEqual(shown, this.drawn)) drawInspector(slot, { ...shown, actions });
    this.drawn = shown;
  }
}
