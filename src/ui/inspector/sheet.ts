/** One value of a component, and how to edit it. */
export type Row = { field: string } & (
  | { kind: 'toggle'; value: boolean }
  | { kind: 'choice'; value: string; options: readonly string[] }
  | { kind: 'number' | 'text' | 'color' | 'json'; value: string }
  | { kind: 'numbers'; value: readonly string[]; parts: readonly string[] }
);

export interface Section {
  component: string;
  rows: readonly Row[];
  /** Empty if it can be removed. */
  keptBecause: string;
}

/** All that the inspector shows of one entity. */
export interface InspectedEntity {
  serial: number;
  prefab: string;
  name: string;
  sections: readonly Section[];
  /** The components that it could be given. */
  absent: readonly string[];
  /** Whether its prefab is the level's own, which another level would not know. */
  ownPrefab: boolean;
}

export interface InspectorState {
  sheet: InspectedEntity | undefined;
  /** All that lay under the last click, nearest first. */
  candidates: readonly { serial: number; label: string }[];
  hasPlayer: boolean;
  /** Why the last change was refused. `component` is empty for one that has no row. */
  error: { component: string; field: string; text: string } | undefined;
  /** The placement that was copied last. */
  copied: string;
}

export interface InspectorActions {
  select(this: void, serial: number | 'player'): void;
  /** `part` is the index in a row of numbers. */
  change(this: void, component: string, row: Row, typed: string | boolean, part?: number): void;
  add(this: void, component: string): void;
  remove(this: void, component: string): void;
  copy(this: void, stock: boolean): void;
}
