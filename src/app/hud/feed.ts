import type { Game } from '../../sim/game';
import { isReached } from '../../systems/core/volumes';
import type { HudState, Offer, ShownItem } from '../../ui/hud/state';
import { FrameRate } from './frame-rate';
import { pointerToPoint } from './pointer';
import type { HudContext, HudFrame, HudItem, HudView, Target } from './view';

/** Where prompts overlap, the one placed last is shown. */
function promptOf({ world }: Game): string {
  const { prompt, volume } = world.columns;
  const id = world.having('prompt').findLast((each) => isReached(volume, each));
  return id === undefined ? '' : prompt.text[id];
}

function pointerTo(target: Target | undefined, frame: HudFrame): HudState['pointer'] {
  if (target?.entity === undefined) return null;
  const bearing = pointerToPoint(frame.poses.position(target.entity), frame);
  return bearing && { ...bearing, label: target.label };
}

/** Reads the HUD's values from a game, through the items that the views declare. */
export class HudFeed {
  readonly rate = new FrameRate();
  private readonly items: readonly HudItem[];
  /** By item number. Weak, so that a game that has been left can be collected. */
  private readonly states = new WeakMap<Game, unknown[]>();

  constructor(private readonly views: readonly HudView[]) {
    this.items = views.flatMap((view) => view.hud ?? []);
  }

  /** Call after every tick. */
  tick(game: Game): void {
    const states = this.statesOf(game);
    this.items.forEach((item, index) => item.tick?.(game, states[index]));
  }

  /** Has the items start again, as after a load. Call when the game has gone back in time. */
  forget(game: Game): void {
    this.states.delete(game);
  }

  /** `seconds` is the frame's length, if it was one of real time. */
  read(game: Game, frame: HudFrame, seconds?: number): Omit<HudState, 'captions'> {
    if (seconds !== undefined) this.rate.observe(seconds);
    const { world, player, checkpoint } = game;
    const machine = game.machine?.name ?? '';
    const context: HudContext = { game, world, player, frame, fps: this.rate.value, realTime: seconds !== undefined };
    const states = this.statesOf(game);
    const shown: ShownItem[] = [];
    const offers = new Map<string, Offer>();
    let target: Target | undefined;
    let prompt = promptOf(game);
    for (const [key, item] of this.items.entries()) {
      if (item.machine !== undefined && item.machine !== machine) continue;
      const values = item.read?.(context, states[key]);
      if (values !== undefined && item.Draw) shown.push({ key, slot: item.slot, Draw: item.Draw, values });
      for (const offer of item.offers?.(context, states[key]) ?? []) offers.set(offer.control, offer);
      prompt = item.prompt?.(prompt, context, states[key]) ?? prompt;
      const wanted = item.target?.(context, states[key]);
      if (wanted && (wanted.objective || !target?.objective)) target = wanted;
    }
    const isModal = shown.some(({ key }) => this.items[key].modal);
    const { objective, title } = world.columns.checkpoint;
    return {
      machine,
      items: isModal ? shown.filter(({ key }) => this.items[key].modal || !this.items[key].machine) : shown,
      pointer: isModal ? null : pointerTo(target, frame),
      offers: isModal ? [] : [...offers.values()],
      prompt: isModal ? '' : prompt,
      objective: target?.objective ?? (checkpoint === undefined ? '' : objective[checkpoint]),
      toast: checkpoint === undefined ? '' : title[checkpoint],
      resultRows: world.outcome === 'won' ? this.views.flatMap((view) => view.results?.(game) ?? []) : [],
    };
  }

  private statesOf(game: Game): unknown[] {
    const states = this.states.get(game) ?? this.items.map((item) => item.state?.());
    this.states.set(game, states);
    return states;
  }
}
