import { ActionSet, type ActionDeclaration } from '../components/core/actions';
import { mergeTables } from '../ecs/tables';
import type { ControlSettings, ToggleSetting } from '../formats/settings-controls';
import type { Rules } from '../rules/mechanic';
import { ENGINE_KEYS, ENGINE_PAD, isAnalog, type ActionMap } from './action-map';
import type { ControlsView, MachineControls, TouchButton } from './view';

/** The two halves of the action map, by the settings that hold their changes. */
export type Side = 'keyBindings' | 'padBindings';
export type BindingSettings = Pick<ControlSettings, Side>;
export type SchemeRules = Pick<Rules, 'actions' | 'machines' | 'mechanics'>;
type Labels = Readonly<Record<string, string>>;

/** A machine's controls with every default filled in. Its `touch` has the buttons that all machines share. */
export type ResolvedControls = MachineControls & Required<Pick<MachineControls, 'list' | 'touch'>>;

/** What can be rebound besides each machine's own actions. */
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

export const PAUSE_BUTTON: TouchButton = { action: 'pause', label: 'Pause', icon: 'pause', stroke: 3.4, top: true };
export const RESTART_BUTTON: TouchButton = { action: 'restart', label: 'Restart', icon: 'restart', top: true };
export const JUMP_BUTTON: TouchButton = { action: 'jump', label: 'Jump', icon: 'jump', stroke: 3.4 };
export const RISE_BUTTON: TouchButton = { action: 'up', label: 'Rise', icon: 'rise' };
export const SINK_BUTTON: TouchButton = { action: 'down', label: 'Sink', icon: 'sink' };
export const FLASHLIGHT_BUTTON: TouchButton = {
  action: 'flashlight',
  label: 'Light',
  icon: 'flashlight',
  state: (world, id) => ({ on: world.columns.player.flashlight[id] === 1 }),
};

const DEFAULT_CONTROLS: MachineControls = {
  actions: { jump: 'Jump', flashlight: 'Flashlight', ...ZOOM },
  touch: [JUMP_BUTTON, FLASHLIGHT_BUTTON],
};

/** These have an effect on machines that do not list them, where they must not share a button that has another job. */
const IMPLICIT = ['jump', 'flashlight'];

const NO_RULES: SchemeRules = { actions: new ActionSet({}), machines: [], mechanics: [] };

/** A game's actions and each machine's controls, merged from its rules and views. A machine of '' is none. */
export class ControlScheme {
  readonly actions: ActionSet;
  readonly machines: readonly string[];
  readonly prompts: NonNullable<ControlsView['prompts']>;
  /** A program's own actions, to which the stock ones give up their keys. */
  private readonly custom: readonly string[];
  private readonly resolved = new Map<string, ResolvedControls>();

  constructor(rules = NO_RULES, views: readonly ControlsView[] = []) {
    this.actions = rules.actions;
    this.machines = [...new Set(rules.machines.map(({ name }) => name))];
    this.prompts = Object.fromEntries(mergeTables(views.map(({ prompts }) => prompts)));
    const declared = mergeTables(views.map(({ controls }) => controls));
    const custom = rules.mechanics.flatMap(({ actions = {}, machines = {} }) =>
      Object.entries(actions)
        .filter(([, { bit }]) => bit === undefined)
        .map(([name, { label }]) => ({ name, label, owners: Object.keys(machines) })),
    );
    this.custom = custom.map(({ name }) => name);
    const unlisted = custom.filter(({ name }) => ![...declared.values()].some(({ actions }) => name in actions));
    for (const machine of ['', ...this.machines]) {
      const added = unlisted.filter(({ owners }) => owners.length === 0 || owners.includes(machine));
      const labels = Object.fromEntries(added.map(({ name, label }) => [name, label]));
      this.resolved.set(machine, resolve(declared.get(machine) ?? DEFAULT_CONTROLS, labels));
    }
  }

  /** Every name that the settings can bind. */
  get rebindable(): string[] {
    return [...Object.keys({ ...SHARED, ...ZOOM }), ...this.actions.names];
  }

  /** Each setting that makes a toggle of a held action, and what the machines that share it call that action. */
  get toggles(): Map<ToggleSetting, string[]> {
    const toggles = new Map<ToggleSetting, string[]>();
    for (const { toggle, actions } of this.resolved.values()) {
      if (!toggle) continue;
      const label = toggle.action in actions ? actions[toggle.action] : toggle.action;
      toggles.set(toggle.setting, [...new Set([...(toggles.get(toggle.setting) ?? []), label])]);
    }
    return toggles;
  }

  of(machine: string): ResolvedControls {
    return this.resolved.get(machine) ?? resolve(DEFAULT_CONTROLS, {});
  }

  /** Whether a binding acts for as long as it is down, rather than once for each press. */
  isSustained(binding: string): boolean {
    return isAnalog(binding) || this.actions.declared.get(binding)?.sustained === true;
  }

  /** One side's defaults on a machine, under the player's changes. Changes to actions that this game lacks are ignored. */
  mapOf(settings: BindingSettings, side: Side, machine: string): ActionMap {
    const codesOf = ({ keys = [], pad = [] }: ActionDeclaration): readonly string[] =>
      side === 'keyBindings' ? keys : pad;
    const defaults = new Map<string, readonly string[]>([
      ...Object.entries(side === 'keyBindings' ? ENGINE_KEYS : ENGINE_PAD),
      ...[...this.actions.declared].map(([name, action]) => [name, codesOf(action)] as const),
    ]);
    const { rebindable, custom } = this;
    const changes = new Map(Object.entries(settings[side]).filter(([name]) => rebindable.includes(name)));
    const taken = custom
      .filter((name) => name in this.of(machine).actions)
      .flatMap((name) => defaults.get(name)?.filter((code) => changes.get(name)?.includes(code) ?? true) ?? []);
    for (const [name, codes] of defaults) {
      const left = codes.filter((code) => !taken.includes(code));
      if (!custom.includes(name) && (name !== 'pause' || left.length > 0)) defaults.set(name, left);
    }
    return new Map([...defaults, ...changes]);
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
}

function resolve(controls: MachineControls, added: Labels): ResolvedControls {
  const rows = (labels: Labels): [string, string][] => Object.entries(labels).filter(([name]) => !isAnalog(name));
  const buttons = (labels: Labels): TouchButton[] => rows(labels).map(([action, label]) => ({ action, label }));
  const { actions, list = Object.fromEntries(rows(actions)), touch = buttons(actions) } = controls;
  return {
    ...controls,
    actions: { ...actions, ...added },
    list: { move: 'Move', look: 'Look', ...('zoom-in' in actions && { zoom: 'Zoom' }), ...list, ...added },
    touch: [PAUSE_BUTTON, RESTART_BUTTON, ...touch, ...buttons(added)],
  };
}
