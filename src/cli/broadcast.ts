import { createHash } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import type { LiveState } from '../formats/live';

/** The text of a level file that has passed its checks, with the files that its models use. */
export interface ServedFile {
  json: string;
  files?: ReadonlyMap<string, Uint8Array>;
}

export type LevelUpdate = { level: ServedFile } | { mistake: string };

function hashOf(pieces: readonly (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const piece of pieces) hash.update(`${piece.length} `).update(piece);
  return hash.digest('hex').slice(0, 16);
}

function revisionOf({ json, files = new Map<string, Uint8Array>() }: ServedFile): string {
  return `${hashOf([json])}-${hashOf([...files].flat())}`;
}

/** Holds the last valid level, and notifies connected pages when it changes. Messages from pages are ignored. */
export class Broadcast {
  state: LiveState;
  // Not server-sent events: each would hold one of the six connections that a browser allows all its tabs.
  private readonly sockets = new WebSocketServer({ noServer: true, maxPayload: 128 });

  constructor(public level: ServedFile) {
    this.state = { revision: revisionOf(level), mistake: '' };
  }

  publish(update: LevelUpdate): void {
    if ('level' in update) this.level = update.level;
    this.state = 'level' in update ? { revision: revisionOf(update.level), mistake: '' } : { ...this.state, ...update };
    for (const page of this.sockets.clients) page.send(JSON.stringify(this.state));
  }

  accept(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    this.sockets.handleUpgrade(request, socket, head, (page) => {
      page.on('error', () => page.terminate());
      page.send(JSON.stringify(this.state));
    });
  }

  close(): void {
    for (const page of this.sockets.clients) page.terminate();
  }
}
