// The service worker's entry.
import { OfflineCopy, type Build } from '../app/offline/copy';

// TypeScript cannot load its types for a page and for a worker at once.
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  offcutGameId: string;
  offcutBuild: Build;
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: { includeUncontrolled: boolean }): Promise<{ url: string }[]> };
  addEventListener(type: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void): void;
};

const copy = new OfflineCopy(self.offcutBuild, {
  gameId: self.offcutGameId,
  caches,
  fetch: (address, options) => fetch(address, options),
  scope: self.registration.scope,
  openPages: async () => (await self.clients.matchAll({ includeUncontrolled: true })).map(({ url }) => url),
});

self.addEventListener('install', (event) => event.waitUntil(copy.fill()));
// There is no skipWaiting, so this comes only once every page of an older build has closed.
self.addEventListener('activate', (event) => event.waitUntil(Promise.all([copy.dropOlder(), self.clients.claim()])));
self.addEventListener('fetch', (event) => {
  const answer = copy.answer(event.request);
  if (!answer) return;
  event.respondWith(answer);
  // An upload to another folder may have dropped this copy, which is evidently still wanted.
  if (event.request.mode === 'navigate') event.waitUntil(copy.fill().catch(() => undefined));
});
