import type { Level } from '../../document/level';
import { messageOf } from '../../formats/errors';
import { modelPaths } from '../../formats/models/level-models';
import { carryOver } from '../../sim/carry-over';
import type { Ui } from '../../ui/mount';
import { describeLevel } from '../describe-level';
import type { OpenedLevel } from '../downloads';
import type { Play } from '../play';
import { revise } from './revise';

/** A level as its author has just saved it. */
export interface Revision {
  file: OpenedLevel;
  /** What the level was called before. A page that has gone on to another level is left alone. */
  replaces: Level['name'];
  /** Whether the models and generators are as they were, so that the shapes made from them still serve. */
  keepsShapes: boolean;
  /** Called unless the level was refused. */
  onDone(): void;
}

/** Puts saved levels into the running game, one at a time, and shows their mistakes over it. */
export class Reviser {
  /** Of the source, such as a syntax error; and of the latest level, which only the page could find. */
  private readonly mistakes = { source: '', level: '' };
  private waiting: (() => Promise<Revision | undefined>) | undefined;
  private working = false;

  constructor(
    private readonly play: Play,
    private readonly ui: Ui,
  ) {}

  /** Empty takes the mistake down. */
  showMistake(text: string, of: 'source' | 'level' = 'source'): void {
    this.mistakes[of] = text;
    this.ui.update({ mistake: this.mistakes.source || this.mistakes.level });
  }

  /** Of the saves that come while one is being built, only the last is read. */
  ask(read: () => Promise<Revision | undefined>): void {
    this.waiting = read;
    if (!this.working) void this.work();
  }

  private async work(): Promise<void> {
    this.working = true;
    for (let read; (read = this.waiting);) {
      this.waiting = undefined;
      try {
        const revision = await read();
        if (revision) await this.apply(revision);
        revision?.onDone();
        this.showMistake('', 'level');
      } catch (error) {
        this.showMistake(messageOf(error), 'level');
      }
    }
    this.working = false;
  }

  private async apply({ file, replaces, keepsShapes }: Revision): Promise<void> {
    const { play, ui } = this;
    const isPlayed = (): boolean => play.session.game.level.name === replaces;
    if (!isPlayed()) return;
    const { game } = play.session;
    // The game may be an older save, or have been changed in the inspector.
    const loaded = modelPaths({ level: game.level }, game.rules);
    const hasModels = [...modelPaths(file, game.rules).keys()].every((path) => loaded.has(path));
    const geometries = keepsShapes && hasModels ? game.geometries : await play.shapes.load(file, game.rules);
    await play.display.prepare();
    if (!isPlayed()) return;
    this.showMistake('', 'level');
    // The title's demo follows the route, which it can only do from the start.
    await revise(play, file.level, geometries, play.screen === 'title' ? () => undefined : carryOver);
    ui.update(describeLevel(file.level));
    ui.flash('Updated');
  }
}
