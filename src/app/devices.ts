import type { Settings } from '../formats/settings';
import { DEFAULT_CONTROL_SETTINGS, isPadCode, type ControlSettings } from '../formats/settings-controls';
import type { Controls } from '../input/controls';
import { labelOf, readLayout, type Layout } from '../input/key-labels';
import { OWN, SHARED } from '../input/machines';
import { labelPad, padLabelOf } from '../input/pad-labels';
import type { MenuRequest } from '../input/pad-menu';
import { mapOf } from '../input/rebinding';
import { workMenu } from '../ui/controls/pad-menus';
import type { KeyCaps, Screen, UiState } from '../ui/state';
import { touchCaps } from '../ui/touch/layout';
import { UPRIGHT } from '../ui/touch/turn-phone';
import { Rebinder } from './rebinder';

/** Milliseconds between looks at the gamepads: far less than a press lasts, however slow the frames are. */
const POLL = 8;
const POLL_FOR_ONE = 250;

export interface DeviceParts {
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
  private settings = DEFAULT_CONTROL_SETTINGS;
  private layout: Layout = new Map();
  private keyCaps: KeyCaps = {};
  /** What the prompts were last made for. */
  private shown = '';

  constructor(private readonly parts: DeviceParts) {
    const { pads } = parts.controls;
    this.rebinder = new Rebinder({
      page: window,
      pads,
      settings: () => this.settings,
      change: (patch) => parts.change(patch),
      labelOf: (code) => (isPadCode(code) ? padLabelOf(code, pads.name) : labelOf(code, this.layout)),
      onChange: () => parts.update({ rebinding: this.rebinder.state }),
    });
    matchMedia(UPRIGHT).addEventListener('change', ({ matches }) => {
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
      setTimeout(poll, this.parts.controls.pads.connected ? POLL : POLL_FOR_ONE);
    };
    poll();
  }

  async apply(settings: Settings): Promise<void> {
    const { controls } = this.parts;
    this.settings = settings;
    controls.apply(settings);
    [this.layout, this.keyCaps] = await Promise.all([readLayout(navigator), controls.keyLabels()]);
    this.shown = '';
    this.show();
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
    } else if (!workMenu(parts.root, request) && request === 'back' && screen === 'paused') {
      parts.resume();
    }
  }

  private poll(): void {
    if (!document.hidden) this.parts.controls.pads.poll(performance.now());
    this.show();
  }

  private show(): void {
    const { device, machine, pads, touches, toggles, toggled = '' } = this.parts.controls;
    const input = { device, toggled, lit: [...touches.pressed, ...toggles.on], stick: touches.stick };
    const wanted = [device, machine, pads.name].join();
    const prompts = wanted === this.shown ? {} : { keys: this.caps(), rebinding: this.rebinder.state };
    this.shown = wanted;
    this.parts.update({ input, ...prompts });
  }

  private caps(): KeyCaps {
    const { device, machine, pads } = this.parts.controls;
    if (device === 'touch') return touchCaps(machine);
    const caps = device === 'pad' ? labelPad(mapOf(this.settings, 'padBindings'), pads.name) : this.keyCaps;
    const named = Object.keys({ ...OWN[machine], ...SHARED }).filter((name) => name !== 'debug');
    return { ...Object.fromEntries(named.map((name) => [name, [['Unbound']]])), ...caps };
  }
}
