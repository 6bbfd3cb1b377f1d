// The tools that take two clicks: one on each thing that is to be connected.
import type { Segment } from '../../camera/projection';
import type { JointType } from '../../components/joints';
import type { Vector } from '../../math/vector';
import { joining } from '../model/joining';
import { surfaceAlong, type Surface } from '../model/picking';
import type { Thing } from '../model/things';
import { inputsOf, isSource, isWired, unwiring, wiring } from '../model/wiring';
import { pointedAt } from './select';
import type { Pointing, Tool, ToolContext } from './tool';

abstract class PairTool implements Tool {
  abstract readonly name: string;
  private picked: Required<Surface> | undefined;
  private pointer: Vector | undefined;

  constructor(protected readonly context: ToolContext) {}

  /** What was clicked first, unless it has been changed or removed since. */
  protected get first(): Required<Surface> | undefined {
    const { picked } = this;
    return picked && this.context.workspace.things.get(picked.thing.id)?.placement === picked.thing.placement
      ? picked
      : undefined;
  }

  start(first: Required<Surface>): void {
    this.picked = first;
    this.context.workspace.select([first.thing.id]);
  }

  hover(at: Pointing | undefined): void {
    this.pointer =
      at && this.first && (pointedAt(this.context, at) ?? surfaceAlong(this.context.workspace.things, at.ray))?.point;
  }

  lines(): Segment[] {
    return this.first && this.pointer ? [[this.first.point, this.pointer]] : [];
  }

  cancel(): boolean {
    const had = this.first !== undefined;
    this.picked = undefined;
    return had;
  }

  protected labelOf(thing: Thing): string {
    return this.context.workspace.things.labelOf(thing);
  }

  abstract hint(verb: string): string;
  abstract click(at: Pointing): void;
}

/** Either end may be clicked first. Clicking a pair that is wired takes the wire away. */
export class WireTool extends PairTool {
  readonly name = 'wire';

  hint(verb: string): string {
    const { first } = this;
    if (!first) return `${verb} a plate or another switch, and then the thing that it should work`;
    const other = this.canStart(first.thing)
      ? 'the door, lift or other thing that it should work'
      : 'the plate or switch that should work it';
    return `${this.labelOf(first.thing)}: now ${verb.toLowerCase()} ${other}`;
  }

  candidates(): readonly Thing[] {
    const { first } = this;
    return this.context.workspace.things.list.filter((thing) =>
      first ? this.pairOf(first.thing, thing) : this.canStart(thing),
    );
  }

  click(at: Pointing): void {
    const { context, first } = this;
    const { things } = context.workspace;
    const hit = pointedAt(context, at);
    if (!hit) return;
    const pair = first && this.pairOf(first.thing, hit.thing);
    if (pair) {
      const [source, target] = pair.map((each) => this.labelOf(each));
      const wasWired = isWired(things, ...pair);
      if (!context.commit((wasWired ? unwiring : wiring)(things, ...pair), [pair[1].id])) return;
      this.cancel();
      if (!at.isMany) context.useTool('move');
      context.say(wasWired ? `${source} no longer works ${target}.` : `${source} now works ${target}.`);
    } else if (this.canStart(hit.thing) || this.canEnd(hit.thing)) {
      this.start(hit);
    } else {
      context.say(`${this.labelOf(hit.thing)} takes no wire. Those that do are outlined in green.`);
    }
  }

  private canStart(thing: Thing): boolean {
    return isSource(thing, this.context.workspace.things.rules);
  }

  private canEnd(thing: Thing): boolean {
    return inputsOf(thing, this.context.workspace.things.rules).length > 0;
  }

  private pairOf(a: Thing, b: Thing): [source: Thing, target: Thing] | undefined {
    if (a.id === b.id) return undefined;
    if (this.canStart(a) && this.canEnd(b)) return [a, b];
    return this.canStart(b) && this.canEnd(a) ? [b, a] : undefined;
  }
}

export class JointTool extends PairTool {
  readonly name = 'joint';
  type: JointType = 'hinge';

  hint(verb: string): string {
    const { first, type } = this;
    if (!first) return `${verb} the thing that should move${type === 'hinge' ? ', where its hinge should be' : ''}`;
    return `${this.labelOf(first.thing)}: now ${verb.toLowerCase()} ${type === 'rope' ? 'the place that it hangs from' : 'what holds it: another thing, or the floor'}`;
  }

  click(at: Pointing): void {
    const { context, first, type } = this;
    const { things } = context.workspace;
    const hit = pointedAt(context, at);
    const second = hit ?? surfaceAlong(things, at.ray);
    if (!first || hit?.thing.id === first.thing.id) {
      if (hit) this.start(hit);
    } else if (second) {
      const { body, edits } = joining(things, type, first, second, context.grid);
      if (!context.commit(edits, [body.id])) return;
      this.cancel();
      context.useTool('move');
      context.say(`${this.labelOf(body)} has a ${type} joint. Drag an orange dot to adjust it.`);
    }
  }
}
