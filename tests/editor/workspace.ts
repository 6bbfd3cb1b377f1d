import type { Level } from '../../src/document/level';
import type { Thing } from '../../src/editor/model/things';
import { Workspace } from '../../src/editor/model/workspace';
import { checkDraft } from '../../src/formats/level';
import { Geometries } from '../../src/sim/geometries';
import type { Placement } from '../../src/world/prefab';
import { STOCK_RULES } from '../support/stock';

export function workspaceOn(level: Level, rules = STOCK_RULES): Workspace {
  return new Workspace(checkDraft(level, 'draft', rules), rules, new Geometries(rules));
}

export function workspaceOf(entities: readonly Placement[], rest: Partial<Level> = {}): Workspace {
  return workspaceOn({ format: 1, name: 'Draft', entities, ...rest });
}

export function named({ things }: Workspace, name: string): Thing {
  return things.list.find(({ placement }) => placement.name === name);
}
