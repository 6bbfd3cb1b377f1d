import type { Quality, Settings } from '../../formats/settings';
import { stylePage, systemMotion } from '../display/comfort';
import { setFullscreen } from '../display/fullscreen';
import type { SettingsStore } from './settings-store';

/** The settings in force: the stored ones, under what the address and the system ask for. */
export class Preferences {
  private readonly listeners: ((settings: Settings) => void)[];

  constructor(
    private readonly window: Window,
    readonly store: SettingsStore,
    /** The address's preset, which stands until the player picks one. */
    private quality: Quality | undefined,
    onChange: (settings: Settings) => void,
  ) {
    this.listeners = [onChange];
    stylePage(window, this.settings);
    systemMotion(window).addEventListener('change', ({ matches }) => {
      store.followSystem(matches);
      this.announce();
    });
  }

  get settings(): Settings {
    const { values } = this.store;
    return { ...values, quality: this.quality ?? values.quality };
  }

  listen(listener: (settings: Settings) => void): void {
    this.listeners.push(listener);
  }

  change(patch: Partial<Settings>): void {
    if (patch.quality) this.quality = undefined;
    if (patch.fullscreen !== undefined) setFullscreen(this.window.document, patch.fullscreen);
    this.store.change(patch);
    this.announce();
  }

  private announce(): void {
    const { settings } = this;
    stylePage(this.window, settings);
    for (const listener of this.listeners) listener(settings);
  }
}
