import { boxOf } from '../components/core/solid';
import { distanceTo } from '../math/solid';
import type { RouteRules } from '../rules/routes';
import { dockedMachine } from '../systems/docks';

export const dockRoute: RouteRules = {
  tracked: {
    now: ({ world }) => dockedMachine(world),
    after({ world }, _step, end, machine) {
      const id = end && world.having('dock').find((dock) => distanceTo(boxOf(world.columns, dock), end) <= 0);
      return id === undefined ? machine : world.columns.dock.prefab[id];
    },
  },
};
