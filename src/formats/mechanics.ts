import { CORE_COMPONENTS } from '../components/core';
import { MOST_ACTIONS } from '../components/core/actions';
import type { Component } from '../ecs/component';
import { CHOICE_LISTS } from '../ecs/field';
import { isRecord } from '../ecs/record';
import { TRAITS } from '../ecs/traits';
import type { Problem } from '../rules/checks';
import type { Machine } from '../rules/machine';
import type { Mechanic, Rules } from '../rules/mechanic';
import { mergeMechanics } from '../rules/merge';
import { PHASES, type PlacedSystem } from '../rules/schedule';
import { PrefabError, type ComponentSet } from '../world/prefab';
import { InputError } from './errors';
import { refuse, suggest, unknownName } from './problems';
import { isKeyCode, isPadCode, isReservedControl, PAD_BUTTONS } from './settings-controls';

/** What the engine itself reads from a prefab or a placement. */
const RESERVED = ['prefab', 'name', 'extends', 'yaw', 'pitch', 'roll', ...Object.keys(CORE_COMPONENTS)];

const isFunction = (value: unknown): boolean => typeof value === 'function';
const PARTS: Record<keyof Mechanic, (value: unknown) => boolean> = {
  ...{ components: isRecord, prefabs: isRecord, actions: isRecord, machines: isRecord, route: isRecord },
  ...{ environment: isRecord, systems: Array.isArray, generators: Array.isArray },
  ...{
    restartsIn: isFunction,
    respawn: isFunction,
    checkValues: isFunction,
    checkLevel: isFunction,
    warn: isFunction,
    setsFlags: isFunction,
  },
  ...(Object.fromEntries(CHOICE_LISTS.map((list) => [list, Array.isArray])) as Record<
    (typeof CHOICE_LISTS)[number],
    typeof Array.isArray
  >),
};

function isMechanic(value: unknown): boolean {
  const isPart = ([key, part]: [string, unknown]): boolean =>
    Object.hasOwn(PARTS, key) && (part === undefined || PARTS[key as keyof Mechanic](part));
  return isRecord(value) && Object.entries(value).every(isPart);
}

function findUnknown(place: string, kind: string, names: readonly string[], known: readonly string[]): Problem[] {
  return names
    .filter((name) => !known.includes(name))
    .map((name) => ({ place, fault: `names an unknown ${kind}, "${name}"; ${suggest(name, known)}` }));
}

function findComponentFaults(name: string, component: unknown, earlier: ComponentSet, known: string[]): Problem[] {
  const place = `components.${name}`;
  if (RESERVED.includes(name)) return [{ place, fault: 'has a name that the engine uses itself; choose another' }];
  if (!isRecord(component) || typeof component.grow !== 'function')
    return [{ place, fault: 'must be made by defineComponent' }];
  if (name in earlier && earlier[name] !== (component as unknown))
    return [{ place, fault: 'has the name of a different component in an earlier mechanic; choose another' }];
  const { needs = [], traits = [], kept = [], fields, state } = component as Partial<Component>;
  return [
    ...findUnknown(`${place}.needs`, 'component', needs, known),
    ...findUnknown(`${place}.traits`, 'trait', traits, TRAITS),
    ...findUnknown(`${place}.kept`, 'field', kept, Object.keys({ ...fields, ...state })),
  ];
}

function findSystemFaults(place: string, system: PlacedSystem, earlier: string[], components: string[]): Problem[] {
  const { name, run, with: all, without = [], before, after, during } = { ...system } as Partial<PlacedSystem>;
  if (typeof name !== 'string' || typeof run !== 'function' || !Array.isArray(all) || !Array.isArray(without))
    return [{ place, fault: 'must have a name, a list of components under "with", and a function under "run"' }];
  if (earlier.includes(name)) return [{ place: `${place}.name`, fault: `is "${name}", which another system has` }];
  const places = Object.entries({ before, after, during }).filter(
    (entry): entry is [string, string] => entry[1] !== undefined,
  );
  if (places.length > 1) return [{ place, fault: `has both "${places[0][0]}" and "${places[1][0]}"; keep one` }];
  const fault = (anchor: string): string =>
    `names "${anchor}", which is neither a phase nor an earlier system of yours; the phases are ${PHASES.join(', ')}`;
  return [
    ...findUnknown(`${place}.with`, 'component', all as string[], components),
    ...findUnknown(`${place}.without`, 'component', without as string[], components),
    ...places.flatMap(([key, anchor]) =>
      [...PHASES, ...earlier].includes(anchor) ? [] : { place: `${place}.${key}`, fault: fault(anchor) },
    ),
  ];
}

function findActionFaults([name, action]: [string, unknown]): Problem[] {
  const place = `actions.${name}`;
  if (isReservedControl(name))
    return [{ place, fault: "has the name of one of the engine's controls; choose another" }];
  const isCodes = (codes: unknown = []): boolean =>
    Array.isArray(codes) && codes.every((code) => typeof code === 'string');
  if (!isRecord(action) || typeof action.label !== 'string' || !isCodes(action.keys) || !isCodes(action.pad))
    return [{ place, fault: 'must have a "label", and may have lists of codes under "keys" and "pad"' }];
  const { keys = [], pad = [] } = action as { keys?: string[]; pad?: string[] };
  const [key, button] = [keys.find((code) => !isKeyCode(code)), pad.find((code) => !isPadCode(code))];
  if (key !== undefined) {
    const meant = [`Key${key.toUpperCase()}`, `Digit${key}`, key.replace(/^./, (first) => first.toUpperCase())].find(
      isKeyCode,
    );
    const hint =
      meant === undefined ? 'use a code such as KeyF, Space, ShiftLeft or MouseLeft' : `did you mean "${meant}"?`;
    return [{ place: `${place}.keys`, fault: `has "${key}", which is no key that a game can use; ${hint}` }];
  }
  if (button !== undefined) return [unknownName(`${place}.pad`, 'an unknown button', button, PAD_BUTTONS)];
  return action.bit === undefined ? [] : [{ place: `${place}.bit`, fault: 'is only for stock actions; remove it' }];
}

function findMachineFaults(name: string, machine: Machine, components: string[], knownActions: string[]): Problem[] {
  const { with: component, actions = [] } = { ...machine };
  const place = `machines.${name}`;
  return [
    ...findUnknown(`${place}.with`, 'component', [component], components),
    ...(Array.isArray(actions) && actions.every((action) => typeof action === 'string')
      ? findUnknown(`${place}.actions`, 'action', actions, knownActions)
      : [{ place: `${place}.actions`, fault: 'must be a list of the names of actions' }]),
  ];
}

/** The stock mechanics with a program's own added. Throws an InputError that says what is wrong with one of those. */
export function checkMechanics(stock: readonly Mechanic[], own: readonly Mechanic[]): Rules {
  const given: unknown = own;
  if (!Array.isArray(given) || !given.every(isMechanic))
    refuse('options', [{ place: 'mechanics', fault: 'must be a list of what defineMechanic returns' }]);
  const known = [...stock, ...own].flatMap(({ components = {} }) => Object.keys(components));
  const knownActions = [...stock, ...own].flatMap(({ actions = {} }) => Object.keys(actions));
  const [earlierComponents, earlierSystems]: [Record<string, Component>, string[]] = [{}, []];
  for (const [index, { components = {}, systems = [], actions = {}, machines = {} }] of own.entries()) {
    const source = `mechanics[${index}]`;
    refuse(source, [
      ...Object.entries(components).flatMap(([name, each]) =>
        findComponentFaults(name, each, earlierComponents, known),
      ),
      ...Object.entries(actions).flatMap(findActionFaults),
      ...Object.entries(machines).flatMap(([name, each]) => findMachineFaults(name, each, known, knownActions)),
    ]);
    Object.assign(earlierComponents, components);
    for (const [at, system] of systems.entries()) {
      refuse(source, findSystemFaults(`systems[${at}]`, system, earlierSystems, [...known, ...TRAITS]));
      earlierSystems.push(system.name);
    }
  }
  try {
    const rules = mergeMechanics(stock, own);
    const bits = [...rules.actions.declared.values()].map(({ bit }) => bit);
    if (new Set(bits).size < bits.length || bits[0] < 0)
      refuse('options', [{ place: 'mechanics', fault: `bring the game past the limit of ${MOST_ACTIONS} actions` }]);
    return rules;
  } catch (error) {
    throw error instanceof PrefabError ? new InputError(`mechanics: ${error.message}`) : error;
  }
}
