import { ScreenView } from '../../src/app/display/screen-view';
import type { Session } from '../../src/app/session/session';
import type { Action } from '../../src/components/core/actions';
import type { Intent } from '../../src/components/core/intent';
import { getVector } from '../../src/ecs/field';
import { DEFAULT_SETTINGS } from '../../src/formats/settings';
import { DEGREES_PER_FINGER_PIXEL, lookRate, STICK_RATE } from '../../src/input/look-rates';
import { withDeadZone, type Tilt } from '../../src/input/pad-reading';
import { STICK_DEAD_ZONE, STICK_REACH } from '../../src/input/touch';
import { viewToWorld, worldToView } from '../../src/math/heading';
import { wrapDegrees } from '../../src/math/scalar';
import { TICK_SECONDS } from '../../src/sim/game';
import { actionBits, ACTIONS } from '../support/stock';
import { FakeFinger, FakePad } from './fake-devices';
import { FakePage } from './fake-page';

const LENS = { fov: 58, aspect: 2, near: 0.1, far: 600 };

/** How far to push a stick for `response` to give what is wanted, or as near as it can. */
function pushFor(wanted: Tilt, response: (tilt: Tilt) => number): Tilt {
  const length = Math.hypot(wanted.x, wanted.y);
  if (length < 1e-6) return { x: 0, y: 0 };
  const at = (reach: number): Tilt => ({ x: (wanted.x / length) * reach, y: (wanted.y / length) * reach });
  let [low, high] = [0, 1];
  for (let i = 0; i < 16; i++) {
    const middle = (low + high) / 2;
    if (response(at(middle)) < length) low = middle;
    else high = middle;
  }
  return at(high);
}

const lengthOf = ({ x, y }: Tilt): number => Math.hypot(x, y);

/** A player who can reach a game only through one device, and so only through Controls. */
export abstract class Hands {
  readonly page = new FakePage();
  private readonly view = new ScreenView(this.page.controls);

  constructor(readonly session: Session) {
    this.view.cut(session);
  }

  /** In degrees, right and down, during the coming tick. */
  abstract look(x: number, y: number): void;
  abstract move(right: number, forward: number): void;
  abstract hold(actions: readonly Action[]): void;

  /** Runs frames of one tick each, as the page does. */
  run(ticks: number): void {
    for (let i = 0; i < ticks; i++) {
      this.page.controls.advance(TICK_SECONDS);
      this.step();
    }
  }

  /** Does for one tick what the device can of an intent. */
  act({ right, forward, yaw, pitch, held }: Intent): void {
    const { controls } = this.page;
    this.look(wrapDegrees(controls.look.view.yaw - yaw), controls.look.view.pitch - pitch);
    controls.advance(TICK_SECONDS);
    const stick = worldToView(controls.look.view.yaw, viewToWorld(yaw, right, forward));
    this.move(stick.right, stick.forward);
    this.hold(ACTIONS.filter((action) => held & actionBits([action])));
    this.step();
  }

  private step(): void {
    const { session, view } = this;
    const { restarts } = session.game;
    session.step(this.page.controls.sample());
    if (session.game.restarts !== restarts) view.cut(session);
    view.update(session, 'player', LENS, TICK_SECONDS, false);
  }
}

export class PadHands extends Hands {
  private readonly pad = new FakePad(this.page);
  private down: string[] = [];

  look(x: number, y: number): void {
    const share = (rate: Tilt): Tilt => ({ x: rate.x / STICK_RATE.x, y: rate.y / STICK_RATE.y });
    const seconds = TICK_SECONDS * this.page.controls.look.sensitivity;
    const push = pushFor(share({ x: x / seconds, y: y / seconds }), (tilt) =>
      lengthOf(share(lookRate(withDeadZone(tilt)))),
    );
    this.pad.tilt('right', push.x, push.y);
  }

  move(right: number, forward: number): void {
    const { x, y } = pushFor({ x: right, y: -forward }, (tilt) => lengthOf(withDeadZone(tilt)));
    this.pad.tilt('left', x, y);
  }

  hold(actions: readonly Action[]): void {
    const { scheme, machine, current } = this.page.controls;
    const own = [...Object.keys(current.actions), 'restart'];
    const map = scheme.mapOf(DEFAULT_SETTINGS, 'padBindings', machine);
    const codes = actions.map((action) => (own.includes(action) && map.get(action)?.[0]) || missing(action));
    for (const code of this.down) if (!codes.includes(code)) this.pad.set(code, 0);
    for (const code of codes) if (!this.down.includes(code)) this.pad.set(code, 1);
    this.down = codes;
  }
}

export class TouchHands extends Hands {
  private readonly stick = new FakeFinger(this.page, 100, 300);
  private readonly drag = new FakeFinger(this.page, 500, 200);
  private readonly pressing = new Map<Action, FakeFinger>();
  private last: readonly Action[] = [];

  look(x: number, y: number): void {
    this.drag.slide(x / DEGREES_PER_FINGER_PIXEL, y / DEGREES_PER_FINGER_PIXEL);
  }

  move(right: number, forward: number): void {
    const { x, y } = pushFor({ x: right, y: -forward }, (tilt) => lengthOf(withDeadZone(tilt, STICK_DEAD_ZONE)));
    this.stick.slide(100 + x * STICK_REACH - this.stick.x, 300 + y * STICK_REACH - this.stick.y);
  }

  hold(actions: readonly Action[]): void {
    const { page, pressing } = this;
    const { current, toggled, toggles, look } = page.controls;
    const { viewHeld } = look;
    const shown = current.touch.map(({ action }) => action);
    if (toggled && actions.includes(toggled) !== toggles.on.has(toggled)) FakeFinger.on(page, toggled).lift();
    // A talk hides the buttons.
    if (viewHeld && actions.includes('use') && !this.last.includes('use')) new FakeFinger(page, 600, 100).lift();
    const isWanted = (action: Action): boolean => pressing.has(action) || !this.last.includes(action);
    const held = viewHeld ? [] : actions.filter((action) => action !== toggled && isWanted(action));
    this.last = actions;
    for (const [action, finger] of pressing) if (!held.includes(action) && pressing.delete(action)) finger.lift();
    for (const action of held)
      if (!pressing.has(action))
        pressing.set(action, shown.includes(action) ? FakeFinger.on(page, action) : missing(action));
  }
}

function missing(action: Action): never {
  throw new Error(`This machine has no button for "${action}".`);
}

export const DEVICES = [
  ['gamepad', PadHands],
  ['touch', TouchHands],
] as const;

/** Presses and turns for a test of one machine. */
export function gestures(hands: Hands) {
  const hold = (ticks: number, ...actions: Action[]): void => {
    hands.hold(actions);
    hands.run(ticks);
  };
  const tap = (action: Action, ticks = 3): void => {
    hold(2, action);
    hold(ticks);
  };
  const turn = (ticks: number, degrees: number): void => {
    for (let i = 0; i < ticks; i++) {
      hands.look(degrees / ticks, 0);
      hands.run(1);
    }
    hands.look(0, 0);
  };
  const { game } = hands.session;
  const at = () => getVector(game.world.columns.position, game.player!);
  return { hands, game, columns: game.world.columns, hold, tap, turn, at };
}
