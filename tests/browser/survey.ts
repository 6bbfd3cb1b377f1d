// Plays all that a chapter can show, in a page with a crank and `watchGl`, and notes what each frame costs.
import type { Page } from '@playwright/test';
import type {} from '../../src/app/api';
import { DEGREES_PER_PIXEL } from '../../src/input/controls';
import { crank, pause, press, reach } from './crank';
import { glCounts } from './gl-objects';

/** A route that has not ended after ten minutes of play never will. */
const MOST_TICKS = 36_000;

export interface Thoroughness {
  /** Between stops on the route. */
  ticks: number;
  /** The turns of the view at each stop, as degrees to the right and up from the last. */
  turns: (stop: number) => readonly (readonly [right: number, up: number])[];
}

export class Survey {
  /** The draw calls of each frame, all passes counted, and what was being shown. */
  readonly frames: { drawCalls: number; during: string }[] = [];
  /** What was being shown whenever a shader was compiled or linked with no loading bar up. */
  readonly lateCompiles: string[] = [];
  readonly objectives = new Set<string>();

  constructor(private readonly page: Page) {}

  get worst(): { drawCalls: number; during: string } {
    return this.frames.reduce((worst, frame) => (frame.drawCalls > worst.drawCalls ? frame : worst));
  }

  /** From the start of a chapter to the scene after it. The debug panel holds the game still while the view turns. */
  async chapter(thoroughness: Thoroughness): Promise<void> {
    const { page } = this;
    await this.draw('the start');
    await page.keyboard.press('Backquote');
    await this.freeze();
    await this.route(thoroughness);
    await reach(page, 'won');
    await page.evaluate(() => window.offcut.run([{ ticks: 120 }]));
    await this.draw('the win', 2);

    await this.freeze();
    await press(page, 'Watch replay', 'watching');
    await this.draw('the replay', 2);
    await press(page, /^Race/, 'playing');
    await this.play('a race', [{ ticks: 45 }]);
    await pause(page);
    await press(page, 'Show me', 'playing');
    await this.play('Show me', [{ ticks: 90 }]);
    await this.play('the flashlight and a shot', [{ ticks: 5, hold: ['flashlight', 'fire', 'slow'] }]);
    await page.keyboard.press('Digit0');
    await this.draw('a loss');
    await this.play('a restart', [{ ticks: 1, hold: ['restart'] }]);

    await page.keyboard.press('Digit9');
    await reach(page, 'won');
    if ((await page.getByRole('button', { name: /^Next: / }).count()) === 0) return;
    await press(page, /^Next: /, 'scene');
    await this.scene();
  }

  private async route({ ticks, turns }: Thoroughness): Promise<void> {
    const { page } = this;
    const isPlaying = async (): Promise<boolean> => (await page.locator('.overlay[data-screen=playing]').count()) > 0;
    for (let stop = 0; await isPlaying(); stop++) {
      if (stop * ticks > MOST_TICKS) throw new Error('The route did not end.');
      await this.draw(`tick ${stop * ticks}`);
      for (const objective of await page.locator('.objective').allTextContents()) this.objectives.add(objective);
      for (const [turn, degrees] of turns(stop).entries()) {
        await this.turn(...degrees);
        await this.draw(`tick ${stop * ticks}, turn ${turn + 1}`);
      }
      await page.evaluate((count) => window.offcut.runRoute(count), ticks);
    }
    const { outcome } = await page.evaluate(() => window.offcut.report());
    if (outcome !== 'won') throw new Error(`The route ended "${outcome}", so its figures would mislead.`);
  }

  private async scene(): Promise<void> {
    for (let frames = 0; frames < 8; frames++) {
      await this.draw('the scene after');
      await this.page.evaluate(() => window.offcut.run([{ ticks: 35 }]));
    }
  }

  private freeze(): Promise<void> {
    return this.page.getByRole('switch', { name: 'Pause' }).dispatchEvent('click');
  }

  private turn(right: number, up: number): Promise<void> {
    return this.page.evaluate(
      ([movementX, movementY]) => {
        const canvas = document.querySelector('canvas#game')!;
        for (const type of ['mousedown', 'mousemove', 'mouseup'])
          canvas.dispatchEvent(new MouseEvent(type, { bubbles: true, button: 1, buttons: 4, movementX, movementY }));
      },
      [right / DEGREES_PER_PIXEL, -up / DEGREES_PER_PIXEL],
    );
  }

  private async play(during: string, script: unknown): Promise<void> {
    await this.page.evaluate((steps) => window.offcut.run(steps), script);
    await this.draw(during);
  }

  /** Each frame is long, so that the camera gets to where it is going. */
  private async draw(during: string, frames = 1): Promise<void> {
    for (let frame = 0; frame < frames; frame++) {
      const before = await glCounts(this.page);
      await crank(this.page, 1, 1);
      const { draws, late } = await glCounts(this.page);
      this.frames.push({ drawCalls: draws - before.draws, during });
      while (this.lateCompiles.length < late) this.lateCompiles.push(during);
    }
  }
}
