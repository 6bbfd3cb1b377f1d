import type { Actions, OpenName } from '../../ecs/registry';

export type Action = OpenName<Actions>;

/** Something that a player can hold down. Several machines may use one action, and one key may serve several actions. */
export interface ActionDeclaration {
  readonly label: string;
  /** Keys, as `KeyboardEvent.code`, and mouse buttons. Prompts show the first. */
  readonly keys?: readonly string[];
  /** Gamepad buttons, such as `PadA`. A program's own action that leaves this out is given a free one. */
  readonly pad?: readonly string[];
  /** It acts for as long as it is down, so a key that is still down as a menu closes counts. */
  readonly sustained?: boolean;
  /** Its place in `Intent.held`, which replays and saves store. A stock action fixes it, counting up from 0. */
  readonly bit?: number;
}

/** `Intent.held` is a positive 32-bit integer. */
export const MOST_ACTIONS = 31;

/** The limits of a field that has one bit for each action. */
export const ACTION_BITS = { min: 0, max: (1 << MOST_ACTIONS) >>> 0 };

/** The actions that most machines use. */
export const STANDARD_ACTIONS = {
  jump: { bit: 0, label: 'Jump', keys: ['Space'], pad: ['PadA'] },
  // Not sustained: the click or Enter that leaves a menu must not fire.
  fire: { bit: 2, label: 'Fire', keys: ['MouseLeft', 'Enter'], pad: ['PadRT'] },
  use: { bit: 3, label: 'Use', keys: ['KeyE'], pad: ['PadX'] },
  up: { bit: 4, label: 'Rise', keys: ['Space'], pad: ['PadA'], sustained: true },
  down: { bit: 5, label: 'Sink', keys: ['ShiftLeft', 'ShiftRight', 'KeyC'], pad: ['PadB', 'PadLT'], sustained: true },
  slow: { bit: 6, label: 'Slow', keys: ['MouseRight', 'KeyQ'], pad: ['PadLT'], sustained: true },
  restart: { bit: 7, label: 'Restart', keys: ['KeyR'], pad: ['PadView'] },
  flashlight: { bit: 8, label: 'Flashlight', keys: ['KeyF', 'KeyN'], pad: ['PadY'] },
} satisfies Record<string, ActionDeclaration>;

/** The actions that work on the run as a whole. No machine sees them. */
export const TIME_ACTIONS = {
  rewind: { bit: 18, label: 'Rewind', keys: ['KeyT'], pad: ['PadLeft'], sustained: true },
  echo: { bit: 19, label: 'Leave an echo', keys: ['Digit1'], pad: ['PadRight'] },
  dismiss: { bit: 20, label: 'Dismiss an echo', keys: ['Digit2'], pad: ['PadLS'] },
} satisfies Record<string, ActionDeclaration>;

export function maskOf({ bit }: { bit: number }): number {
  return 1 << bit;
}

const ENGINE_ACTIONS = { ...STANDARD_ACTIONS, ...TIME_ACTIONS };

export function actionBit(action: keyof typeof ENGINE_ACTIONS): number {
  return maskOf(ENGINE_ACTIONS[action]);
}

export const TIME_BITS = actionBit('rewind') | actionBit('echo') | actionBit('dismiss');

/** All the actions of a game, by name. */
export class ActionSet {
  readonly declared: ReadonlyMap<string, ActionDeclaration & { bit: number }>;

  /** Actions with no fixed bit count down from the top, so that adding a stock action does not move them. */
  constructor(actions: Readonly<Record<string, ActionDeclaration>>) {
    let free = MOST_ACTIONS;
    const numbered = Object.entries(actions).map(
      ([name, each]) => [name, { ...each, bit: each.bit ?? --free }] as const,
    );
    this.declared = new Map(numbered.sort(([, a], [, b]) => a.bit - b.bit));
  }

  get names(): string[] {
    return [...this.declared.keys()];
  }

  mask(name: string): number {
    const action = this.declared.get(name);
    if (!action) throw new Error(`There is no action "${name}".`);
    return maskOf(action);
  }

  /** The `held` of an intent that holds just these. */
  masks(names: readonly string[]): number {
    return names.reduce((held, name) => held | this.mask(name), 0);
  }
}
