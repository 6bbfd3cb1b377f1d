import { diff } from '../../document/diff';
import { LevelDocument, type PlacementId } from '../../document/document';
import { apply, type Edit } from '../../document/edits';
import type { Level } from '../../document/level';
import type { Run } from '../../document/run';
import { isEqual } from '../../ecs/record';
import { InputError } from '../../formats/errors';
import { findDraftFaults } from '../../formats/level';
import type { Rules } from '../../rules/mechanic';
import type { Geometries } from '../../sim/geometries';
import { Things, type Thing } from './things';

/** One step of the history: the edits that take it, and what is selected afterwards. */
interface Step {
  edits: readonly Edit[];
  selection: readonly PlacementId[];
}

/** `edited` is by the user, and `replaced` from elsewhere. A `previewed` change is only shown. `shaped` is of models that have loaded. */
export type Change = 'edited' | 'replaced' | 'previewed' | 'selected' | 'shaped';

/** The level that is being edited, with its selection and all of its history. It can always be shown and stored. */
export class Workspace {
  things: Things;
  /** With whatever is being dragged or is about to be placed. */
  shown: Things;
  selection: readonly PlacementId[] = [];
  onChange: (change: Change) => void = () => undefined;
  private previewed: readonly Edit[] = [];
  private readonly past: Step[] = [];
  private readonly future: Step[] = [];

  constructor(level: Level, rules: Rules, geometries: Geometries) {
    this.shown = this.things = new Things(new LevelDocument(level), rules, geometries);
  }

  get level(): Level {
    return this.things.level;
  }

  get selected(): Thing[] {
    return this.things.among(this.selection);
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  select(ids: Iterable<PlacementId>): void {
    this.selection = [...new Set(ids)];
    this.onChange('selected');
  }

  /** Shows edits without making them, in place of those shown before. */
  preview(edits: readonly Edit[]): void {
    if (isEqual(edits, this.previewed)) return;
    this.previewed = edits;
    this.shown = edits.length === 0 ? this.things : this.shown.of(apply(this.things.document, edits).document);
    this.onChange('previewed');
  }

  /** Makes edits as one step. Throws an InputError, with nothing changed, if the level could not be shown after them. */
  commit(edits: readonly Edit[], selection = this.selection, change: Change = 'edited'): void {
    this.preview([]);
    if (edits.length === 0) return;
    const { document, inverse } = apply(this.things.document, edits);
    const touched = new Set(edits.flatMap((edit) => ('id' in edit ? (document.placement(edit.id) ?? []) : [])));
    const fault = findDraftFaults(document.level, this.things.rules, [...touched]).at(0);
    if (fault) throw new InputError(`${fault.place.replace(/^entities\[\d+\]\.?/, '') || 'That'} ${fault.fault}`);
    this.past.push({ edits: inverse, selection: this.selection });
    this.future.length = 0;
    this.show(document, selection, change);
  }

  /** Takes up a version that was written elsewhere, as a step that can be undone. */
  adopt(level: Level): void {
    this.commit(diff(this.things.document, level), this.selection, 'replaced');
  }

  /** A proof is no step of the history: undoing an edit that broke it makes it win again. */
  prove(proof: Run): void {
    this.show(
      apply(this.things.document, [{ type: 'setSection', key: 'proof', value: proof }]).document,
      this.selection,
      'edited',
    );
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  /** Call when shapes have been made that its things were waiting for. */
  useShapes(geometries: Geometries): void {
    this.things = this.things.of(this.things.document, geometries);
    this.shown = this.things.of(this.shown.document);
    this.onChange('shaped');
  }

  private travel(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    const { document, inverse } = apply(this.things.document, step.edits);
    to.push({ edits: inverse, selection: this.selection });
    this.show(document, step.selection, 'edited');
  }

  private show(document: LevelDocument, selection: readonly PlacementId[], change: Change): void {
    this.shown = this.things = this.things.of(document);
    this.previewed = [];
    this.selection = selection.filter((id) => document.indexOf(id) !== undefined);
    this.onChange(change);
  }
}
