import { ActionSet, STANDARD_ACTIONS, type ActionDeclaration } from '../components/core/actions';
import type { ComponentName } from '../ecs/registry';
import { mergeTables } from '../ecs/tables';
import type { ControlSettings, ToggleSetting } from '../formats/settings-controls';
import type { Contents } from '../rules/contents';
import type { Game } from '../sim/game';
import type { World } from '../world/world';
import { ENGINE_KEYS, ENGINE_PAD, isAnalog, isDebugCommand, type ActionMap } from './action-map';
import {
  customActions,
  playedMachines,
  resolveControls,
  resolveMachines,
  type Labels,
  type ResolvedControls,
  type SchemeRules,
} from './machine-controls';
import { TIME_CONTROLS } from './time-controls';
import type { ControlsView, SharedControl } from './view';

/** The two halves of the action map, by the settings that hold their changes. */
export type Side = 'keyBindings' | 'padBindings';
export type BindingSettings = Pick<ControlSettings, Side>;

export interface SchemeOptions {
  /** Without it, every machine and action is offered. */
  contents?: Contents;
  /** False leaves out the debug panel's keys. */
  canDebug?: boolean;
  /** The shared controls that the level has a use for. The default is those that every level has. */
  offered?: readonly SharedControl[];
}

export const SHARED: Labels = {
  forward: 'Forward',
  back: 'Backward',
  left: 'Left',
  right: 'Right',
  'look-up': 'Look up',
  'look-down': 'Look down',
  'look-left': 'Look left',
  'look-right': 'Look right',
  restart: 'Restart',
  pause: 'Pause',
  'quick-save': 'Quick save',
  'quick-load': 'Quick load',
  debug: 'Debug panel',
};

/** For the `actions` of a machine whose camera zooms. */
export const ZOOM: Labels = { 'zoom-in': 'Zoom in', 'zoom-out': 'Zoom out' };

/** These have an effect on machines that do not list them, where they must not share a button that has another job. */
const IMPLICIT = ['jump', 'flashlight'];

/** In the order in which they are given out. */
const SPARE_BUTTONS = [
  'PadA',
  'PadB',
  'PadRB',
  'PadLB',
  'PadX',
  'PadY',
  'PadRT',
  'PadLT',
  'PadLS',
  'PadRS',
  'PadLeft',
  'PadRight',
];
export const SHIFTS = ['ShiftLeft', 'ShiftRight'];

const NO_RULES: SchemeRules = { actions: new ActionSet({}), machines: [], mechanics: [] };

/** A game's actions and each machine's controls, merged from its rules and views. A machine of '' is none. */
export class ControlScheme {
  readonly actions: ActionSet;
  /** Those that the menus list. */
  readonly machines: readonly string[];
  /** What can be rebound besides each machine's own actions. */
  readonly shared: Labels;
  /** Those of them that are the level's shared controls. */
  readonly offered: Labels;
  readonly prompts: NonNullable<ControlsView['prompts']>;
  /** A program's own actions, to which the stock ones give up their keys. */
  private readonly custom: readonly string[];
  private readonly sharedControls: readonly SharedControl[];
  private readonly resolved: ReadonlyMap<string, ResolvedControls>;
  /** For those of a program's own actions that name no gamepad button. */
  private readonly givenButtons = new Map<string, readonly string[]>();

  constructor(
    private readonly rules = NO_RULES,
    private readonly views: readonly ControlsView[] = [],
    private readonly options: SchemeOptions = {},
  ) {
    this.actions = rules.actions;
    this.machines = playedMachines(rules, options.contents);
    const { declared } = rules.actions;
    this.sharedControls = [...TIME_CONTROLS, ...views.flatMap(({ sharedControls = [] }) => sharedControls)].filter(
      ({ bit, touch }) => declared.get(touch.action)?.bit === bit,
    );
    const buttons = (options.offered ?? this.sharedControls.filter((each) => !('isOffered' in each))).map(
      ({ touch }) => touch,
    );
    this.offered = Object.fromEntries(buttons.map(({ action }) => [action, declared.get(action)?.label ?? action]));
    const always = Object.entries(SHARED).filter(([name]) => this.offers(name));
    const at = always.findIndex(([name]) => name === 'restart');
    this.shared = Object.fromEntries(always.toSpliced(at, 0, ...Object.entries(this.offered)));
    this.prompts = Object.fromEntries(mergeTables(views.map(({ prompts }) => prompts)));
    this.custom = [...new Set(customActions(rules).map(({ name }) => name))];
    this.resolved = resolveMachines(rules, views, options.contents, buttons);
    for (const name of this.custom) if (!this.actions.declared.get(name)?.pad) this.giveButton(name);
  }

  /** Every name that the settings can bind. */
  get rebindable(): string[] {
    return [...Object.keys({ ...this.shared, ...ZOOM }), ...this.actions.names];
  }

  /** Each setting that makes a toggle of a held action, and what the machines that share it call that action. */
  get toggles(): Map<ToggleSetting, string[]> {
    const toggles = new Map<ToggleSetting, string[]>();
    for (const { toggle, actions } of this.machines.map((machine) => this.of(machine))) {
      if (!toggle) continue;
      const label = toggle.action in actions ? actions[toggle.action] : toggle.action;
      toggles.set(toggle.setting, [...new Set([...(toggles.get(toggle.setting) ?? []), label])]);
    }
    return toggles;
  }

  of(machine: string): ResolvedControls {
    return this.resolved.get(machine) ?? resolveControls({ actions: {} });
  }

  /** Systems may spawn what no level places. Returns a scheme with the controls for that too, or else this one. */
  including(world: Pick<World, 'has' | 'having'>, player: number): ControlScheme {
    const { rules, views, options } = this;
    const { contents } = options;
    if (!contents) return this;
    const machines = rules.machines.filter((each) => world.has(player, each.with)).map(({ name }) => name);
    const machine = machines.at(-1) ?? '';
    const { needs = {}, actions } = this.of(machine);
    const isNew = (name: ComponentName): boolean =>
      !contents.components.has(name) &&
      rules.mechanics.some(({ components = {} }) => name in components) &&
      world.having(name).length > 0;
    const found = Object.entries(needs).flatMap(([action, names = []]) =>
      action in actions ? [] : names.filter(isNew),
    );
    if (found.length === 0 && this.machines.includes(machine)) return this;
    const wider = { players: [...contents.players, machines], components: new Set([...contents.components, ...found]) };
    return new ControlScheme(rules, views, { ...options, contents: wider });
  }

  /** A scheme with just the shared controls that a game's level has a use for, which may be this one. */
  forLevel(game: Pick<Game, 'world' | 'level'>): ControlScheme {
    const offered = this.sharedControls.filter((each) => each.isOffered?.(game) ?? true);
    if (offered.map(({ touch }) => touch.action).join() === Object.keys(this.offered).join()) return this;
    return new ControlScheme(this.rules, this.views, { ...this.options, offered });
  }

  /** Whether a binding acts for as long as it is down, rather than once for each press. */
  isSustained(binding: string): boolean {
    return isAnalog(binding) || this.actions.declared.get(binding)?.sustained === true;
  }

  /** One side's defaults on a machine, under the player's changes. Changes to actions that this game lacks are ignored. */
  mapOf(settings: BindingSettings, side: Side, machine: string): ActionMap {
    const codesOf = (name: string, { keys = [] }: ActionDeclaration): readonly string[] =>
      side === 'keyBindings' ? keys : this.buttonsOf(name);
    const defaults = new Map<string, readonly string[]>([
      ...Object.entries(side === 'keyBindings' ? ENGINE_KEYS : ENGINE_PAD).filter(([name]) => this.offers(name)),
      ...[...this.actions.declared].map(([name, action]) => [name, codesOf(name, action)] as const),
    ]);
    const { rebindable, custom } = this;
    const changes = new Map(Object.entries(settings[side]).filter(([name]) => rebindable.includes(name)));
    const taken = custom
      .filter((name) => name in this.of(machine).actions)
      .flatMap((name) => defaults.get(name)?.filter((code) => changes.get(name)?.includes(code) ?? true) ?? [])
      .flatMap((code) => (SHIFTS.includes(code) ? SHIFTS : code));
    for (const [name, codes] of defaults) {
      const left = codes.filter((code) => !taken.includes(code));
      if (!custom.includes(name) && (name !== 'pause' || left.length > 0)) defaults.set(name, left);
    }
    const map = new Map([...defaults, ...changes]);
    const rebound = [...changes.values()].flat();
    for (const { action } of this.sharedControls.map(({ touch }) => touch)) {
      if (!(action in this.offered)) map.delete(action);
      else if (!changes.has(action)) map.set(action, map.get(action)?.filter((code) => !rebound.includes(code)) ?? []);
    }
    return map;
  }

  /** Both sides together, as a machine is played. */
  playedMap(settings: BindingSettings, machine: string): ActionMap {
    const map = new Map(this.mapOf(settings, 'keyBindings', machine));
    for (const [name, codes] of this.mapOf(settings, 'padBindings', machine))
      map.set(name, [...(map.get(name) ?? []), ...codes]);
    const { actions } = this.of(machine);
    const taken = Object.keys(actions).flatMap((name) => map.get(name) ?? []);
    for (const name of IMPLICIT)
      if (!(name in actions)) map.set(name, map.get(name)?.filter((code) => !taken.includes(code)) ?? []);
    return map;
  }

  private offers(binding: string): boolean {
    return this.options.canDebug !== false || !isDebugCommand(binding);
  }

  private buttonsOf(action: string): readonly string[] {
    return this.actions.declared.get(action)?.pad ?? this.givenButtons.get(action) ?? [];
  }

  /** One with a standard action's name keeps that one's buttons. Any other gets a button that is free wherever it is used. */
  private giveButton(action: string): void {
    const standard: Partial<Record<string, ActionDeclaration>> = STANDARD_ACTIONS;
    const used = this.machines
      .map((machine) => Object.keys(this.of(machine).actions))
      .flatMap((names) => (names.includes(action) ? names : []))
      .flatMap((name) => this.buttonsOf(name));
    const free = SPARE_BUTTONS.filter((button) => !used.includes(button)).slice(0, 1);
    const usual = standard[action]?.pad;
    this.givenButtons.set(action, usual && !usual.some((button) => used.includes(button)) ? usual : free);
  }
}
