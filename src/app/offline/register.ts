import { messageOf } from '../../formats/errors';

/** Starts to keep a copy of the game. Where the browser will not, as over plain HTTP, it plays online as before. */
export async function keepOffline(): Promise<void> {
  // Only a production build names a worker.
  const worker = document.querySelector<HTMLMetaElement>('meta[name="service-worker"]')?.content;
  try {
    if (worker) await navigator.serviceWorker.register(worker, { updateViaCache: 'none' });
  } catch (error) {
    console.info(`The game will not play offline: ${messageOf(error)}`);
  }
}
