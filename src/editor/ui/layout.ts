import { Notifier } from '../notifier';

export type Tab = 'Parts' | 'List' | 'Level';
export type Dialog = 'levels' | 'share' | 'group' | 'keys';

/** How the panels stand. It outlasts a spell of play, which the components do not. */
export interface Layout {
  /** Undefined folds the left panel away. */
  tab: Tab | undefined;
  search: string;
  dialog: Dialog | undefined;
  /** Rises when My levels or the groups have changed. */
  stored: number;
  readonly changes: Notifier;
  change(patch: Partial<Pick<Layout, 'tab' | 'search' | 'dialog' | 'stored'>>): void;
}

export function newLayout(): Layout {
  return {
    ...{ tab: 'Parts', search: '', dialog: undefined, stored: 0, changes: new Notifier() },
    change(patch): void {
      Object.assign(this, patch);
      this.changes.notify();
    },
  };
}
