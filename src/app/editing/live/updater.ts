import type { Ui } from '../../../ui/mount';
import { showFailure, type Locate } from '../../failure';

/** Reads the saved sources and applies them. Resolves to whether the game changed. */
type Update = () => Promise<boolean>;

/** Runs live updates one at a time, and shows their errors over the game. */
export class LiveUpdater {
  /** `source` is from the build, such as a syntax error. `level` is from the latest update on the page. */
  private readonly errors = { source: '', level: '' };
  private pending: Update | undefined;
  private running = false;

  constructor(
    private readonly ui: Pick<Ui, 'update' | 'flash'>,
    private readonly locate?: Locate,
  ) {}

  /** An empty text clears the error. */
  showError(text: string, from: 'source' | 'level' = 'source'): void {
    this.errors[from] = text;
    this.ui.update({ mistake: this.errors.source || this.errors.level });
  }

  /** Of the updates that are requested while one is running, only the last is run. */
  request(update: Update): void {
    this.pending = update;
    if (!this.running) void this.run();
  }

  private async run(): Promise<void> {
    this.running = true;
    for (let update; (update = this.pending);) {
      this.pending = undefined;
      try {
        if (await update()) this.ui.flash('Updated');
        this.showError('', 'level');
      } catch (error) {
        showFailure(error, (text) => this.showError(text, 'level'), this.locate);
      }
    }
    this.running = false;
  }
}
