/** What the build writes at the top of the service worker. */
export interface Build {
  /** Changes whenever any file does. */
  version: string;
  /** The text of index.html, kept here so that it cannot be from another build. */
  page: string;
  /** Each other file of the game, with its subresource integrity hash. */
  files: Record<string, string>;
}

export interface Surroundings {
  caches: CacheStorage;
  fetch(address: Request | string, options?: RequestInit): Promise<Response>;
  /** The address of the game's folder. */
  scope: string;
}

/** A host edits this after the build, so it has no hash. */
const SETTINGS = 'settings.json';
/** Milliseconds that a bad connection gets before the copy answers. */
export const PATIENCE = 4000;

/**
 * One build's files, kept in the browser. The page comes from the host whenever that answers, and names every other
 * file by its contents, so a visit is all of one build whichever copy is in charge.
 */
export class OfflineCopy {
  /** Two games on one origin share its caches. */
  private readonly family: string;
  private readonly name: string;

  constructor(
    private readonly build: Build,
    private readonly around: Surroundings,
  ) {
    this.family = `offcut ${around.scope} `;
    this.name = this.family + build.version;
  }

  /** Fetches every file or rejects, which leaves the last whole copy in charge. */
  async fill(): Promise<void> {
    const { around } = this;
    const cache = await around.caches.open(this.name);
    const keeping = Object.entries(this.build.files).map(async ([file, integrity]) => {
      const address = around.scope + file;
      // The browser's own cache has what was just played, but may hold an older icon or manifest.
      const response = await around
        .fetch(address, { integrity })
        .catch(() => around.fetch(address, { integrity, cache: 'reload' }));
      if (!response.ok) throw new Error(`${file} could not be fetched: the server answered ${response.status}.`);
      await cache.put(address, response);
    });
    await Promise.all([...keeping, this.settings().catch(() => undefined)]);
  }

  /** Call once no page uses an older build. Caches are listed oldest first, and a newer one may be filling. */
  async dropOlder(): Promise<void> {
    const names = (await this.around.caches.keys()).filter((name) => name.startsWith(this.family));
    const older = names.slice(0, Math.max(0, names.indexOf(this.name)));
    await Promise.all(older.map((name) => this.around.caches.delete(name)));
  }

  /** Undefined for what is not the game's own, such as a level that `offcut play` serves. */
  answer(request: Request): Promise<Response> | undefined {
    const { around, build } = this;
    const [address] = request.url.split(/[?#]/);
    if (request.method !== 'GET' || !address.startsWith(around.scope)) return undefined;
    const file = address.slice(around.scope.length);
    if (file === '' || file === 'index.html') {
      const page = new Response(build.page, { headers: { 'Content-Type': 'text/html; charset=utf-8' } });
      return preferHost(around.fetch(request), page);
    }
    if (file === SETTINGS) return this.kept(address).then((kept) => preferHost(this.settings(), kept));
    if (Object.hasOwn(build.files, file)) return this.kept(address).then((kept) => kept ?? around.fetch(request));
    // A newer build's page, whose own copy waits for this one's pages to close.
    if (!/\.[0-9a-f]{8}\.\w+$/.test(file)) return undefined;
    return around.caches.match(address, { ignoreVary: true }).then((kept) => kept ?? around.fetch(request));
  }

  private kept(address: string): Promise<Response | undefined> {
    return this.around.caches.match(address, { cacheName: this.name, ignoreVary: true });
  }

  private async settings(): Promise<Response> {
    const address = this.around.scope + SETTINGS;
    const response = await this.around.fetch(address, { cache: 'no-cache' });
    // A full disk must not keep the host's answer from the game.
    if (response.status < 500) {
      const keeping = this.around.caches.open(this.name).then((cache) => cache.put(address, response.clone()));
      await keeping.catch(() => undefined);
    }
    return response;
  }
}

/** What the host says, unless it is down, broken or slow and there is a copy. */
function preferHost(asking: Promise<Response>, kept: Response | undefined): Promise<Response> {
  if (!kept) return asking;
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(kept), PATIENCE);
    void asking
      .then(
        (response) => resolve(response.status >= 500 ? kept : response),
        () => resolve(kept),
      )
      .finally(() => clearTimeout(timer));
  });
}
