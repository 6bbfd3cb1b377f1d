import type { ComponentType } from 'preact';
import type { Frame } from '../../render/frame';
import type { Game } from '../../sim/game';
import type { HudSlot, ItemProps, Offer, ResultRow } from '../../ui/hud/state';
import type { World } from '../../world/world';

/** What a feature adds to the HUD and to the won screen. */
export interface HudView {
  hud?: readonly HudItem[];
  /** Rows for the won screen's table. */
  results?(game: Game): readonly ResultRow[];
}

export type HudFrame = Pick<Frame, 'world' | 'poses' | 'viewpoint' | 'lens'>;

/** What an item reads from, once a frame. It must change none of it. */
export interface HudContext<Player = number | undefined> {
  game: Game;
  world: World;
  /** The local player. */
  player: Player;
  frame: HudFrame;
  /** Frames a second, or 0 if unknown. */
  fps: number;
  /** False for a frame that a program asked for, which must not show values cached from an earlier tick. */
  realTime: boolean;
}

/** What the arrow at the edge of the picture points to. */
export interface Target {
  /** With none, there is no arrow. */
  entity: number | undefined;
  /** For screen readers. */
  label: string;
  /** Replaces the checkpoint's objective. */
  objective?: string;
}

/** One part of the HUD. Make it with `hudItem`, `machineItem`, `gauge` or `readout`. */
export interface HudItem<Values = unknown, State = unknown, Player = number | undefined> {
  /** Shows it only while the local player is this machine. */
  machine?: string;
  /** With no slot, its own CSS places it. Its class `hud-panel` then moves it clear of the touch controls. */
  slot?: HudSlot;
  /** While it is shown, the machine's items, the arrow, the offers and the prompt are hidden. */
  modal?: boolean;
  /** Makes what the item remembers. Each game has its own, which is not saved. */
  state?(): State;
  /** Runs after every tick, whatever the machine, so that no event is missed. */
  tick?(game: Game, state: State): void;
  /** Returns plain data for `Draw`, or undefined to hide it. The UI is redrawn only when the data changes. */
  read?(context: HudContext<Player>, state: State): Values | undefined;
  Draw?: ComponentType<ItemProps<Values>>;
  /** Of several targets, the last with an objective is used, or else the last. */
  target?(context: HudContext<Player>, state: State): Target | undefined;
  /** A line to show in place of `shown`, which is the level's prompt or empty. */
  prompt?(shown: string, context: HudContext<Player>, state: State): string | undefined;
  /** Of several offers for one control, the last is shown. */
  offers?(context: HudContext<Player>, state: State): readonly Offer[];
}

/** Checks that `read` returns what `Draw` takes, and that the hooks agree on the state. */
export function hudItem<Values, State>(item: HudItem<Values, State>): HudItem {
  return item as HudItem;
}

/** An item that belongs to one machine, and so always has a player. */
export function machineItem<Values, State>(machine: string, item: HudItem<Values, State, number>): HudItem {
  return { ...item, machine } as HudItem;
}
