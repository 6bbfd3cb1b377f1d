import type { BarMark, MarkKind } from '../../ui/rewind/state';
import type { World } from '../../world/world';

const KINDS: readonly MarkKind[] = ['lost', 'restart', 'checkpoint'];
/** The least share of a bar between two marks, so that none covers another. */
const GAP = 0.03;

/** When a run reached its checkpoints, was lost and restarted. */
export class Marks {
  private marks: { tick: number; kind: MarkKind }[] = [];

  /** Call after every tick. It drops any marks that a rewind has undone. */
  note({ tick, events }: Pick<World, 'tick' | 'events'>): void {
    if (tick <= (this.marks.at(-1)?.tick ?? -1)) this.marks = this.marks.filter((mark) => mark.tick < tick);
    if (events.length === 0) return;
    const kind = KINDS.find((each) => events.some(({ type }) => type === each));
    if (kind) this.marks.push({ tick, kind });
  }

  /** The tick of the latest loss at or before this one. */
  lossBefore(tick: number): number | undefined {
    return this.marks.findLast((mark) => mark.kind === 'lost' && mark.tick <= tick)?.tick;
  }

  /** Those after `first` and up to `last`, each at the share that `place` gives it. Of two that crowd, the later stays. */
  between(first: number, last: number, place: (tick: number) => number): BarMark[] {
    const shown: BarMark[] = [];
    for (const { tick, kind } of this.marks.toReversed()) {
      if (tick > first && tick <= last && (shown.at(-1)?.at ?? Infinity) - place(tick) > GAP)
        shown.push({ kind, at: place(tick) });
    }
    return shown;
  }
}
