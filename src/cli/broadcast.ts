import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import type { LiveState } from '../formats/live';

/** The latest reading of the files that are being watched. */
export type Update<Served> = { served: Served } | { mistake: string };

/** Holds the last good reading, and notifies connected pages when it changes. Messages from pages are ignored. */
export class Broadcast<Served> {
  state: LiveState;
  // Not server-sent events: each would hold one of the six connections that a browser allows all its tabs.
  private readonly sockets = new WebSocketServer({ noServer: true, maxPayload: 128 });

  constructor(
    public served: Served,
    private readonly revisionOf: (served: Served) => string,
  ) {
    this.state = { revision: revisionOf(served), mistake: '' };
  }

  publish(update: Update<Served>): void {
    if ('served' in update) this.served = update.served;
    this.state =
      'served' in update ? { revision: this.revisionOf(update.served), mistake: '' } : { ...this.state, ...update };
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
