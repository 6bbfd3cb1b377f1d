// Which actions each machine shows, from the game's rules, its views and what its levels hold.
import { mergeTables } from '../ecs/tables';
import type { Contents } from '../rules/contents';
import type { Rules } from '../rules/mechanic';
import { isAnalog } from './action-map';
import { PAUSE_BUTTON, RESTART_BUTTON, standardButton } from './touch-buttons';
import type { ControlsView, MachineControls, TouchButton } from './view';

export type SchemeRules = Pick<Rules, 'actions' | 'machines' | 'mechanics'>;
export type Labels = Readonly<Record<string, string>>;

/** A machine's controls with every default filled in. Its `touch` has the buttons that all machines share. */
export type ResolvedControls = MachineControls & Required<Pick<MachineControls, 'list' | 'touch'>>;

/** These also press a menu's buttons. */
const CONFIRMING = ['MouseLeft', 'Enter'];

/** A program's own actions, each with the machines of its mechanic. */
export function customActions({ mechanics }: SchemeRules): { name: string; label: string; owners: string[] }[] {
  return mechanics.flatMap(({ actions = {}, machines = {} }) =>
    Object.entries(actions)
      .filter(([, { bit }]) => bit === undefined)
      .map(([name, { label }]) => ({ name, label, owners: Object.keys(machines) })),
  );
}

/** The machines that a game is played with, in the rules' order. A player that is no machine is ''. */
export function playedMachines(rules: SchemeRules, contents?: Contents): string[] {
  const all = [...new Set(rules.machines.map(({ name }) => name))];
  if (!contents) return all;
  return [...all, ''].filter((name) => contents.players.some((machines) => (machines.at(-1) ?? '') === name));
}

/** `added` are a program's own actions, and `hidden` those that the game has no use for. Every machine has `shared`. */
export function resolveControls(
  controls: MachineControls,
  added: Labels = {},
  hidden: readonly string[] = [],
  shared: readonly TouchButton[] = [],
): ResolvedControls {
  const shown = (labels: Labels): Labels =>
    Object.fromEntries(Object.entries(labels).filter(([name]) => !hidden.includes(name)));
  const rows = (labels: Labels): [string, string][] => Object.entries(labels).filter(([name]) => !isAnalog(name));
  const buttons = (labels: Labels): TouchButton[] =>
    rows(labels).map(([action, label]) => standardButton(action, label));
  const { actions, list = Object.fromEntries(rows(actions)), touch = buttons(actions), toggle } = controls;
  return {
    ...controls,
    actions: { ...shown(actions), ...added },
    list: { move: 'Move', look: 'Look', ...('zoom-in' in actions && { zoom: 'Zoom' }), ...shown(list), ...added },
    touch: [
      PAUSE_BUTTON,
      RESTART_BUTTON,
      ...shared.filter(({ top }) => top),
      ...touch.filter(({ action }) => !hidden.includes(action)),
      ...buttons(added),
      ...shared.filter(({ top }) => !top),
    ],
    toggle: toggle && hidden.includes(toggle.action) ? undefined : toggle,
  };
}

/** The controls of every machine in the rules, and under '' those of a player that is none. */
export function resolveMachines(
  rules: SchemeRules,
  views: readonly ControlsView[],
  contents?: Contents,
  shared?: readonly TouchButton[],
): Map<string, ResolvedControls> {
  const declared = mergeTables(views.map(({ controls }) => controls));
  const baseOf = (machine: string): MachineControls => {
    const listed = rules.machines.findLast(({ name }) => name === machine)?.actions;
    const labels = listed?.map((name) => [name, rules.actions.declared.get(name)?.label ?? name] as const);
    const other = contents?.players
      .find((machines) => machines.at(-1) === machine)
      ?.findLast((name) => declared.has(name));
    const inherited = labels || other === undefined ? undefined : declared.get(other);
    return (
      declared.get(machine) ??
      inherited ?? { actions: Object.fromEntries(labels?.filter(([name]) => name !== 'restart') ?? []) }
    );
  };
  const played = playedMachines(rules, contents);
  const custom = customActions(rules);
  const unlisted = custom.filter(
    ({ name, owners }) =>
      name !== 'restart' && !(owners.length > 0 ? owners : played).some((machine) => name in baseOf(machine).actions),
  );

  const resolve = (machine: string): ResolvedControls => {
    const base = baseOf(machine);
    const added = unlisted.filter(
      ({ name, owners }) => !(name in base.actions) && (owners.length === 0 || owners.includes(machine)),
    );
    const hidden = Object.entries(base.needs ?? {})
      .filter(([name]) => !custom.some((action) => action.name === name))
      .flatMap(([name, needs = []]) => (contents && !needs.some((each) => contents.components.has(each)) ? name : []));
    const controls = resolveControls(
      base,
      Object.fromEntries(added.map(({ name, label }) => [name, label])),
      hidden,
      shared,
    );
    const own = declared.has(machine) ? added.map(({ name }) => name) : Object.keys(controls.actions);
    const confirms = own.some((name) =>
      rules.actions.declared.get(name)?.keys?.some((key) => CONFIRMING.includes(key)),
    );
    return { ...controls, armed: controls.armed ?? confirms };
  };
  return new Map(['', ...rules.machines.map(({ name }) => name)].map((machine) => [machine, resolve(machine)]));
}
