import { ActionSet, STANDARD_ACTIONS, type ActionDeclaration } from '../components/core/actions';
import { withChoices, type Component } from '../ecs/component';
import { CHOICE_LISTS, type ChoiceList } from '../ecs/field';
import { mergeTables } from '../ecs/tables';
import { flattenPrefabs, type FlatPrefabs } from '../world/prefab';
import type { Mechanic, Rules } from './mechanic';
import type { StepDefinitions } from './routes';
import { orderSystems } from './schedule';
import { aliasesFor, claimNames, yieldNames } from './shadowing';

/** Later mechanics win. */
function merged<Value>(
  mechanics: readonly Mechanic[],
  part: (mechanic: Mechanic) => Readonly<Record<string, Value>> | undefined,
): Record<string, Value> {
  return Object.fromEntries(mergeTables(mechanics.map(part)));
}

/**
 * One that takes a standard action's name takes its bit too, so that stock machines still heed it. Any other stock action
 * gives its name up, since the program may have been written before that existed.
 */
function mergeActions(mechanics: readonly Mechanic[]): ActionSet {
  const actions = new Map<string, ActionDeclaration>();
  for (const [name, action] of mechanics.flatMap((mechanic) => Object.entries(mechanic.actions ?? {})))
    actions.set(name, {
      ...action,
      bit: action.bit ?? (name in STANDARD_ACTIONS ? actions.get(name)?.bit : undefined),
    });
  return new ActionSet(Object.fromEntries(actions));
}

/** The rules of the stock mechanics, the engine's core first, and of a program's own, whose names win. */
export function mergeMechanics(stockGiven: readonly Mechanic[], ownGiven: readonly Mechanic[] = []): Rules {
  const stockComponents = merged(stockGiven, ({ components }) => components);
  const shadowed = Object.keys(merged(ownGiven, ({ components }) => components)).filter(
    (name) => name in stockComponents,
  );
  const aliases = aliasesFor(shadowed);
  const stock = shadowed.length > 0 ? stockGiven.map((each) => yieldNames(each, shadowed)) : stockGiven;
  const own = shadowed.length > 0 ? ownGiven.map((each) => claimNames(each, aliases)) : ownGiven;
  const mechanics = [...stock, ...own];

  const lists = Object.fromEntries(
    CHOICE_LISTS.map((list) => [list, [...new Set(mechanics.flatMap((each) => each[list] ?? []))]]),
  ) as Record<ChoiceList, string[]>;
  const closed = (components: Record<string, Component>): Record<string, Component> =>
    Object.fromEntries(Object.entries(components).map(([name, each]) => [name, withChoices(each, lists)]));

  return {
    mechanics,
    aliases,
    components: closed(merged(mechanics, ({ components }) => components)),
    environment: closed(merged(mechanics, ({ environment }) => environment)),
    prefabs: mechanics.reduce<FlatPrefabs>((earlier, { prefabs = {} }) => flattenPrefabs(prefabs, earlier), new Map()),
    ownPrefabs: Object.keys(merged(own, ({ prefabs }) => prefabs)),
    actions: mergeActions(mechanics),
    schedule: orderSystems([
      stock.flatMap(({ systems = [] }) => systems),
      own.flatMap(({ systems = [] }) => systems.map((system) => ({ ...system, foreign: true, always: true }))),
    ]),
    machines: mechanics.flatMap(({ machines = {} }) =>
      Object.entries(machines).map(([name, each]) => ({ ...each, name })),
    ),
    steps: merged<unknown>(mechanics, ({ route }) => route?.steps) as StepDefinitions,
    generators: mechanics.flatMap(({ generators = [] }) => generators),
  };
}
