import { isRecord } from '../../ecs/record';
import { messageOf } from '../../formats/errors';
import { modelPaths } from '../../formats/models/level-models';
import type { Game } from '../../sim/game';
import { drawInspector } from '../../ui/inspector/panel';
import type { InspectorActions, InspectorState } from '../../ui/inspector/sheet';
import type { Ui } from '../../ui/mount';
import { copyText } from '../clipboard';
import { revise } from '../live/revise';
import type { Play } from '../play';
import { GAME } from '../temporary';
import { applyEdit, type Edit } from './edits';
import { outlineOf, thingsAt } from './picking';
import { placementText } from './placement';
import { readTyped, sheetOf, valuesOf } from './rows';
import { isSame, thingOf, type Thing } from './thing';

/** A press that moves further than this, in pixels, is a drag to look around. */
const CLICK_SLOP = 4;
/** Milliseconds between readings of the values, which are too fast to read otherwise. */
const READ_EVERY = 200;

/** The debug panel's inspector: it picks things, shows their components and edits them. */
export class Inspector {
  private state: InspectorState = {
    sheet: undefined,
    candidates: [],
    hasPlayer: false,
    refusal: undefined,
    copied: '',
  };
  /** `life` tells one spawning of the level from the next. */
  private selected: { thing: Thing; serial: number; game: Game; life: number } | undefined;
  private edits = Promise.resolve();
  private editing = false;
  private slot: Element | null = null;
  private drawn: unknown;
  private readAt = 0;

  private readonly actions: InspectorActions = {
    select: (serial) => {
      if (serial === 'player') this.select(this.game.player, []);
      else this.select(this.game.world.entities.idOf(serial), this.state.candidates);
    },
    change: (component, row, typed, part) =>
      this.edit(component, row.field, (thing) => {
        const whole = valuesOf(this.game, thing)[component];
        return readTyped(row, typed, isRecord(whole) ? whole[row.field] : whole, part);
      }),
    add: (component) => {
      const declared = this.game.rules.components[component];
      if (declared) this.edit(component, '', () => (declared.fields ? {} : declared.initial), '');
    },
    remove: (component) => this.edit(component, '', () => null),
    copy: (stock) => void this.edits.then(() => this.copy(stock)),
  };

  constructor(
    private readonly play: Play,
    private readonly ui: Ui,
    private readonly canvas: HTMLCanvasElement,
  ) {
    let pressed = { x: 0, y: 0 };
    canvas.addEventListener('pointerdown', ({ x, y }) => (pressed = { x, y }));
    canvas.addEventListener('click', ({ x, y }) => {
      if (play.debug.open && Math.hypot(x - pressed.x, y - pressed.y) <= CLICK_SLOP) this.pick(x, y);
    });
    const frame = (now: number): void => {
      this.draw(now);
      requestAnimationFrame(frame);
    };
    frame(0);
  }

  private get game(): Game {
    return this.play.session.game;
  }

  private pick(x: number, y: number): void {
    const { latest } = this.play.display;
    const { world } = this.game;
    if (latest?.world !== world) return;
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const ids = thingsAt(latest, (x - left) / width, (y - top) / height);
    const candidates = ids.map((id) => ({ serial: world.serialOf(id), label: world.targetOf(id) }));
    this.select(ids.at(0), candidates);
  }

  private select(id: number | undefined, candidates: InspectorState['candidates']): void {
    this.hold(id);
    this.update({ candidates, refusal: undefined, copied: '' });
  }

  private hold(id: number | undefined): void {
    const { game } = this;
    this.selected =
      id === undefined
        ? undefined
        : { thing: thingOf(game, id), serial: game.world.serialOf(id), game, life: game.restarts };
  }

  /** The selected thing, unless it is gone. After a restart or a save of the level, the one in its place. */
  private current(): Thing | undefined {
    const { selected, game } = this;
    if (!selected) return undefined;
    const { thing, serial } = selected;
    const { entities } = game.world;
    if (selected.game === game && selected.life === game.restarts)
      return entities.idOf(serial) === undefined ? undefined : thing;
    const { prefab, name } = thing.placement;
    const alike = entities.all().filter((id) => isSame(game.world.labelOf(id), { prefab, name }));
    const first = game.world.serialOf(entities.all()[0]);
    this.hold(alike.length === 1 ? alike[0] : alike.find((id) => game.world.serialOf(id) - first === thing.index));
    this.state = { ...this.state, candidates: [] };
    return this.selected?.thing;
  }

  /** Edits wait their turn, since each builds on the level that the last one made. A refusal shows under `shownAt`. */
  private edit(component: string, field: string, read: (thing: Thing) => unknown, shownAt = component): void {
    if (!this.current()) return;
    const serial = this.selected?.serial ?? 0;
    this.edits = this.edits.then(async () => {
      await this.play.display.prepare().catch(() => undefined);
      const id = this.game.world.entities.idOf(serial);
      if (id === undefined) return;
      let refusal: InspectorState['refusal'];
      try {
        const thing = thingOf(this.game, id);
        await this.commit(thing, { component, field, value: read(thing) });
      } catch (error) {
        refusal = { component: shownAt, field, text: messageOf(error) };
      }
      this.update({ refusal, copied: '' });
    });
  }

  private async commit(thing: Thing, edit: Edit): Promise<void> {
    const { play, game } = this;
    const { level, carry } = applyEdit(game, thing, edit);
    const hasNewModel = edit.component === 'model' && modelPaths({ level }, GAME.rules).size > 0;
    const geometries = hasNewModel ? await play.shapes.load({ level, save: game.save() }, game.rules) : game.geometries;
    this.editing = true;
    await revise(play, level, geometries, carry).finally(() => {
      this.editing = false;
      // An edit keeps every serial number.
      this.hold(this.selected && this.game.world.entities.idOf(this.selected.serial));
    });
  }

  private async copy(stock: boolean): Promise<void> {
    const thing = this.current();
    if (!thing) return;
    const copied = placementText(this.game, thing, stock);
    this.update({ copied });
    if (await copyText(copied)) this.ui.flash('Placement copied');
  }

  private update(patch: Partial<InspectorState>): void {
    this.state = { ...this.state, ...patch };
    this.readAt = -Infinity;
    this.draw(performance.now());
  }

  private draw(now: number): void {
    const slot = this.play.debug.open ? this.canvas.ownerDocument.querySelector('.inspector-slot') : null;
    if (this.slot && slot !== this.slot) drawInspector(this.slot, undefined);
    if (slot !== this.slot) this.drawn = undefined;
    this.slot = slot;
    if (!slot || this.editing) return;
    const { game, actions } = this;
    const thing = this.current();
    if (!thing || now - this.readAt > READ_EVERY) {
      this.readAt = now;
      this.state = { ...this.state, sheet: thing && sheetOf(game, thing), hasPlayer: game.player !== undefined };
    }
    const { latest } = this.play.display;
    const shown = {
      state: this.state,
      outline: thing && latest?.world === game.world ? outlineOf(latest, thing.id) : '',
    };
    if (!isSame(shown, this.drawn)) drawInspector(slot, { ...shown, actions });
    this.drawn = shown;
  }
}
