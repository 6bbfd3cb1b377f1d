/// <reference lib="dom" preserve="true" />
import type { MountOptions } from '../app/embedding';
import type { OffcutApi } from '../app/offcut-api';

/** A game in a page. It is driven like `window.offcut`. */
export interface MountedGame extends OffcutApi {
  /** Takes the game out of the page, with its listeners, sound and WebGL context. */
  dispose(): void;
}

const DISPOSED = 'This game has been disposed of.';

/** It fills the element, or is 16:9 in one that has no height of its own. */
function makeFrame(page: Document, title: string): HTMLIFrameElement {
  const frame = page.createElement('iframe');
  Object.assign(frame, { title, allow: 'fullscreen; autoplay; gamepad', srcdoc: '<!doctype html>' });
  Object.assign(frame.style, { display: 'block', width: '100%', height: '100%', aspectRatio: '16 / 9', border: '0' });
  frame.style.background = '#20262e';
  return frame;
}

/**
 * Puts a game in an element, after what is there. It is shown in a frame of its own, so styles and keys do not cross
 * between it and the page. The engine is downloaded now, and the game starts once the element is in the document.
 */
export function mount(element: Element, options: MountOptions = {}): MountedGame {
  const page = (element as Partial<Element> | null | undefined)?.ownerDocument;
  if (!page) throw new TypeError('mount needs an element of the page to put the game in.');
  const frame = makeFrame(page, (options as MountOptions | null)?.game?.title ?? 'Offcut');
  const engine = import('../page/embed');
  let game: OffcutApi | undefined;
  let running: AbortController | undefined;
  let disposed = false;
  /** Undefined once `ready` has settled. */
  let pending: { resolve(): void; reject(reason: unknown): void } | undefined;

  const promiseReady = (): Promise<void> => {
    const promise = new Promise<void>((resolve, reject) => (pending = { resolve, reject }));
    // A game that has started shows its own errors. Any other would go unseen by a caller who awaits nothing.
    promise.catch((error: unknown) => (game || disposed ? undefined : console.error(error)));
    return promise;
  };
  let ready = promiseReady();
  engine.catch((error: unknown) => pending?.reject(error));

  const stop = (): void => {
    if (!running) return;
    running.abort();
    running = undefined;
    if (!pending && !disposed) ready = promiseReady();
  };
  const start = async (view: Window): Promise<void> => {
    const { signal } = (running = new AbortController());
    game = undefined;
    try {
      const started = await (await engine).embed(view, options, signal);
      signal.throwIfAborted();
      game = started;
      await started.ready;
      signal.throwIfAborted();
      pending?.resolve();
    } catch (error) {
      // A start that was cut short leaves `ready` to the next.
      if (signal.aborted) return;
      pending?.reject(error);
    }
    pending = undefined;
  };
  // A frame loads afresh when it is moved, and when the player tries again after an error.
  frame.addEventListener('load', () => {
    const view = frame.contentWindow;
    if (!view) return;
    stop();
    view.addEventListener('pagehide', ({ persisted }) => (persisted ? undefined : stop()));
    void start(view);
  });
  element.append(frame);

  const current = (): OffcutApi => {
    if (disposed) throw new Error(DISPOSED);
    if (!game) throw new Error('The game is still loading: await its "ready" first.');
    return game;
  };
  return {
    get ready(): Promise<void> {
      return ready;
    },
    run: (script) => current().run(script),
    runRoute: (ticks) => current().runRoute(ticks),
    render: () => ready.then(() => current().render()),
    report: () => current().report(),
    dispose(): void {
      disposed = true;
      game = undefined;
      pending?.reject(new Error(DISPOSED));
      stop();
      frame.remove();
    },
  };
}
