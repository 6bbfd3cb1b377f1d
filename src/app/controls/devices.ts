import type { Settings } from '../../formats/settings';
import { DEFAULT_CONTROL_SETTINGS, isPadCode, type ControlSettings } from '../../formats/settings-controls';
import type { Controls } from '../../input/controls';
import { labelOf, readLayout, type Layout } from '../../input/key-labels';
import type { SchemeRules } from '../../input/machine-controls';
import { padLabelOf } from '../../input/pad-labels';
import type { MenuRequest } from '../../input/pad-menu';
import { promptLabels } from '../../input/prompts';
import type { ControlScheme, SchemeOptions } from '../../input/scheme';
import type { ControlsView } from '../../input/view';
import { navigateMenu } from '../../ui/controls/pad-menus';
import type { Screen, UiState } from '../../ui/state';
import { UPRIGHT } from '../../ui/touch/turn-phone';
import { windowOf, type GameWindow } from '../../ui/window';
import { controlsState, fixedViewRows, inputState } from './control-state';
import { Rebinder } from './rebinder';

/** Milliseconds between polls of the gamepads: far less than a press lasts, however slow the frames are. */
const POLL = 8;
const POLL_UNPLUGGED = 250;

interface DeviceParts {
  root: HTMLElement;
  controls: Controls;
  screen(): Screen | undefined;
  update(patch: Partial<UiState>): void;
  change(patch: Partial<ControlSettings>): void;
  pause(): void;
  resume(): void;
  restart(): void;
}

/** Keeps the page in step with the device in use: its prompts, the touch controls, and a gamepad in the menus. */
export class Devices {
  readonly rebinder: Rebinder;
  private readonly window: GameWindow;
  private settings = DEFAULT_CONTROL_SETTINGS;
  private layout: Layout = new Map();
  /** What the prompts were last made for. */
  private shown = '';
  private shownScheme: ControlScheme | undefined;

  constructor(private readonly parts: DeviceParts) {
    const { pads } = parts.controls;
    const window = (this.window = windowOf(parts.root));
    this.rebinder = new Rebinder({
      page: window,
      pads,
      scheme: () => parts.controls.scheme,
      settings: () => this.settings,
      change: (patch) => parts.change(patch),
      labelOf: (code) => (isPadCode(code) ? padLabelOf(code, pads.name) : labelOf(code, this.layout)),
      onChange: () => parts.update({ rebinding: this.rebinder.state }),
    });
    parts.controls.onObserved = (): void => this.show();
    window.matchMedia(UPRIGHT).addEventListener('change', ({ matches }) => {
      if (matches && parts.controls.device === 'touch') parts.pause();
    });
  }

  /** Whether a panel such as Settings or Controls has the keys and buttons, so that no hotkey may act. */
  get isPanelOpen(): boolean {
    return this.parts.root.querySelector('[data-panel=true]') !== null;
  }

  /** It keeps its own time, so that a gamepad also works on screens that draw no frames. */
  start(): void {
    const poll = (): void => {
      this.poll();
      // A frame's timers end with the frame.
      this.window.setTimeout(poll, this.parts.controls.pads.connected ? POLL : POLL_UNPLUGGED);
    };
    poll();
  }

  /** Call once, when the game's rules and views have arrived. */
  offer(rules: SchemeRules, views: readonly ControlsView[], options: SchemeOptions): void {
    this.parts.controls.offer(rules, views, options);
    this.refresh();
  }

  async apply(settings: Settings): Promise<void> {
    this.settings = settings;
    this.parts.controls.apply(settings);
    this.layout = await readLayout(navigator);
    this.refresh();
  }

  /** Call before each frame's ticks. */
  advance(seconds: number): void {
    this.poll();
    this.parts.controls.advance(seconds);
  }

  menu(request: MenuRequest): void {
    const { parts } = this;
    const screen = parts.screen();
    if (request === 'restart') {
      if (screen === 'lost' && !this.isPanelOpen) parts.restart();
    } else if (!navigateMenu(parts.root, request) && request === 'back' && screen === 'paused') {
      parts.resume();
    }
  }

  private poll(): void {
    if (!this.window.document.hidden) this.parts.controls.pads.poll(performance.now());
    this.show();
  }

  private refresh(): void {
    this.shown = '';
    this.show();
  }

  private show(): void {
    const { settings, layout, parts } = this;
    const { device, machine, pads, scheme, toggled, isViewFixed, isAiming } = parts.controls;
    const wanted = [device, machine, pads.name, isViewFixed, isAiming].join();
    const patch: Partial<UiState> = { input: inputState(parts.controls) };
    if (wanted !== this.shown || scheme !== this.shownScheme) {
      const keys = promptLabels(scheme, { device, machine, settings, layout, padName: pads.name });
      const controls = controlsState(scheme, machine, keys, toggled);
      if (isViewFixed)
        Object.assign(controls, { list: fixedViewRows(controls.list, isAiming), fixedView: { isAiming } });
      Object.assign(patch, { machine, keys, controls, rebinding: this.rebinder.state });
    }
    this.shown = wanted;
    this.shownScheme = scheme;
    parts.update(patch);
  }
}
