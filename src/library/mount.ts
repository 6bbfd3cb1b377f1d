/// <reference lib="dom" preserve="true" />
import type { MountOptions } from '../app/embedding';
import type { OffcutApi } from '../app/offcut-api';
import { runSite } from './frame';

/** A game in a page. It is driven like `window.offcut`. */
export interface MountedGame extends OffcutApi {
  /** Takes the game out of the page, with its listeners, sound and WebGL context. */
  dispose(): void;
}

const DISPOSED = 'This game has been disposed of.';

/** It fills the element, or is 16:9 in one that has no height of its own. */
function makeFrame(page: Document): HTMLIFrameElement {
  const frame = page.createElement('iframe');
  Object.assign(frame, { title: 'Offcut', allow: 'fullscreen; autoplay; gamepad', srcdoc: '<!doctype html>' });
  Object.assign(frame.style, { display: 'block', width: '100%', height: '100%', aspectRatio: '16 / 9', border: '0' });
  frame.style.background = '#20262e';
  return frame;
}

/** A frame's errors are no `instanceof Error` outside it. */
function rethrow(cause: unknown): never {
  const { name = 'Error', message = String(cause) } = Object(cause) as Partial<Error>;
  throw cause instanceof Error ? cause : Object.assign(new Error(message, { cause }), { name });
}

/**
 * Puts a game in an element, after what is there. It has a frame of its own, so styles and keys do not cross between
 * it and the page. The engine is downloaded now, and the game starts once the element is in the document.
 */
export function mount(element: Element, options: MountOptions = {}): MountedGame {
  const page = (element as Partial<Element> | null | undefined)?.ownerDocument;
  if (!page) throw new TypeError('mount needs an element of the page to put the game in.');
  const frame = makeFrame(page);
  const site = import('./packed-site');
  let game: OffcutApi | undefined;
  let disposed = false;
  let giveUp: (reason: unknown) => void;

  const start = async (): Promise<void> => {
    game = undefined;
    const files = await site;
    if (!frame.contentWindow) return;
    const started = await runSite(frame.contentWindow, files, options);
    game = started;
    await started.ready.catch(rethrow);
  };
  const ready = new Promise<void>((resolve, reject) => {
    giveUp = reject;
    site.catch(reject);
    // A frame loads afresh when it is moved, and when the player tries again after an error.
    frame.addEventListener('load', () => void start().then(resolve, reject));
  });
  // A game that has started shows its own errors. Any other would go unseen by a caller who awaits nothing.
  ready.catch((error: unknown) => (game || disposed ? undefined : console.error(error)));
  element.append(frame);

  const call = <Result>(action: (api: OffcutApi) => Result): Result => {
    if (disposed) throw new Error(DISPOSED);
    if (!game) throw new Error('The game is still loading: await its "ready" first.');
    try {
      return action(game);
    } catch (error) {
      rethrow(error);
    }
  };
  return {
    ready,
    run: (script) => call((api) => api.run(script)),
    runRoute: (ticks) => call((api) => api.runRoute(ticks)),
    render: () => ready.then(() => call((api) => api.render())).catch(rethrow),
    report: () => call((api) => api.report()),
    dispose(): void {
      disposed = true;
      game = undefined;
      giveUp(new Error(DISPOSED));
      frame.remove();
    },
  };
}
