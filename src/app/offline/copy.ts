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

const SETTINGS = 'settings.json';
/** A file with no hash in its name is the host's to edit: the settings, the app's manifest and its icons. */
const HASHED = /\.[0-9a-f]{8}\.\w+$/;
const THIS_COMPUTER = /^https?:\/\/(?:127\.0\.0\.1|localhost|\[::1\])[:/]/;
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
  private readonly editable: readonly string[];

  constructor(
    private readonly build: Build,
    private readonly around: Surroundings,
  ) {
    this.family = `offcut ${around.scope} `;
    this.name = this.family + build.version;
    this.editable = [SETTINGS, ...Object.keys(build.files).filter((file) => !HASHED.test(file))];
  }

  /** Fetches every file or rejects, which leaves the last whole copy in charge. */
  async fill(): Promise<void> {
    const { around } = this;
    const cache = await around.caches.open(this.name);
    const fixed = Object.entries(this.build.files).filter(([file]) => HASHED.test(file));
    const keeping = fixed.map(async ([file, integrity]) => {
      const address = around.scope + file;
      // The browser's own cache has what was just played, but may hold a half-uploaded file.
      const response = await around
        .fetch(address, { integrity })
        .catch(() => around.fetch(address, { integrity, cache: 'reload' }));
      if (!response.ok) throw new Error(`${file} could not be fetched: the server answered ${response.status}.`);
      await cache.put(address, response);
    });
    await Promise.all([
      ...keeping,
      ...this.editable.map((file) => this.refresh(around.scope + file).catch(() => undefined)),
    ]);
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
      return this.preferHost(around.fetch(request), page);
    }
    if (this.editable.includes(file))
      return this.kept(address).then((kept) => this.preferHost(this.refresh(address), kept));
    if (Object.hasOwn(build.files, file)) return this.kept(address).then((kept) => kept ?? around.fetch(request));
    // A newer build's page, whose own copy waits for this one's pages to close.
    if (!HASHED.test(file)) return undefined;
    return around.caches.match(address, { ignoreVary: true }).then((kept) => kept ?? around.fetch(request));
  }

  private kept(address: string): Promise<Response | undefined> {
    return this.around.caches.match(address, { cacheName: this.name, ignoreVary: true });
  }

  private async refresh(address: string): Promise<Response> {
    const response = await this.around.fetch(address, { cache: 'no-cache' });
    // A full disk must not keep the host's answer from the game.
    if (response.status < 500) {
      const keeping = this.around.caches.open(this.name).then((cache) => cache.put(address, response.clone()));
      await keeping.catch(() => undefined);
    }
    return response;
  }

  /** What the host says, unless it is down, broken or slow and there is a copy. */
  private preferHost(asking: Promise<Response>, kept: Response | undefined): Promise<Response> {
    if (!kept) return asking;
    // The port may be another program's by now, such as `npm start`, which is silent until it has compiled.
    if (THIS_COMPUTER.test(this.around.scope)) return asking.catch(() => kept);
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
}
