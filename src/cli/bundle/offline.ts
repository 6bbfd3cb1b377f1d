import { createHash } from 'node:crypto';
import type { Build } from '../../app/offline/copy';

export const WORKER = 'service-worker.js';
/** Files that are not precached: those that the game never fetches, and those that the worker handles separately. */
const NOT_PRECACHED = /^licenses\/|\.(md|txt)$|^(level\.schema\.json|settings\.json|index\.html|service-worker\.js)$/;

export function digest(data: string | Uint8Array, encoding: 'hex' | 'base64' = 'hex'): string {
  return createHash('sha256').update(data).digest(encoding);
}

/** The service worker's first line, which tells it the game and the files that make up this build. */
export function headerFor(gameId: string, site: ReadonlyMap<string, Uint8Array>): string {
  const precached = [...site].filter(([name]) => !NOT_PRECACHED.test(name)).sort(([a], [b]) => (a < b ? -1 : 1));
  const files = Object.fromEntries(precached.map(([name, bytes]) => [name, `sha256-${digest(bytes, 'base64')}`]));
  const page = new TextDecoder().decode(site.get('index.html'));
  const build: Build = { version: digest(JSON.stringify([page, files])).slice(0, 16), page, files };
  return `self.offcutGameId=${JSON.stringify(gameId)};self.offcutBuild=${JSON.stringify(build)};\n`;
}

/** Whether a site should have a `.gz` beside this file. A host edits some, and a compressed copy would hide the edit. */
export function isPrecompressed(name: string): boolean {
  return !/^(settings\.json|manifest\.json|icon\.svg)$|\.(woff2|png|jpe?g|webp|ogg|mp3|m4a|flac)$/.test(name);
}
