/** What the build writes at the top of the service worker. */
export interface Build {
  /** Changes whenever any file does. */
  version: string;
  /** The text of index.html, kept here so that it cannot be from another build. */
  page: string;
  /** Each other file of the game, with its subresource integrity hash. */
  files: Record<string, string>;
}

interface OfflineHost {
  gameId: string;
  caches: CacheStorage;
  fetch(address: Request | string, options?: RequestInit): Promise<Response>;
  /** The address of the game's folder. */
  scope: string;
  /** The addresses of all the origin's open pages. */
  openPages(): Promise<string[]>;
}

const SETTINGS = 'settings.json';
/** A file with no hash in its name is the host's to edit: the settings, the app's manifest and its icons. */
const HASHED = /\.(?:[0-9a-f]{8}|[A-Z2-7]{8})\.\w+$/;
const THIS_COMPUTER = /^https?:\/\/(?:127\.0\.0\.1|localhost|\[::1\])[:/]/;
/** Milliseconds that a bad connection gets before the copy answers. */
export const NETWORK_TIMEOUT_MS = 4000;

/**
 * One build's files, kept in the browser. The page comes from the host whenever that answers, and names every other
 * file by its contents, so a visit is all of one build whichever copy is in charge.
 */
export class OfflineCopy {
  /** All games on an origin share its caches, so each is named "game folder version". */
  private readonly prefix: string;
  private readonly name: string;
  /** The files that are named by their contents. */
  private readonly fixed: readonly string[];
  private readonly editable: readonly string[];

  constructor(
    private readonly build: Build,
    private readonly around: OfflineHost,
  ) {
    this.prefix = `${encodeURIComponent(around.gameId)} `;
    this.name = `${this.prefix}${around.scope} ${build.version}`;
    this.fixed = Object.keys(build.files).filter((file) => HASHED.test(file));
    this.editable = [SETTINGS, ...Object.keys(build.files).filter((file) => !HASHED.test(file))];
  }

  /** Keeps every file, or else keeps none and rejects, which leaves the last whole copy in charge. */
  async fill(): Promise<void> {
    const { around, fixed } = this;
    if (await this.isWhole()) return;
    try {
      // Nothing is stored until all has arrived, since the browser may stop the worker at any time.
      const responses = await Promise.all(fixed.map((file) => this.download(file)));
      const cache = await around.caches.open(this.name);
      await Promise.all(fixed.map((file, i) => cache.put(around.scope + file, responses[i])));
    } catch (error) {
      await around.caches.delete(this.name);
      throw error;
    }
    await Promise.all(this.editable.map((file) => this.refresh(around.scope + file).catch(() => undefined)));
  }

  /**
   * Drops this game's older copies, in any folder, since some hosts give each upload a new one. Call once no page in
   * this folder uses an older build. A newer copy may be waiting to take over, and another folder's may be in use.
   */
  async dropOlder(): Promise<void> {
    const { around } = this;
    const [names, pages] = await Promise.all([this.ownCaches(), around.openPages()]);
    const openFolders = pages.map((page) => page.split(/[?#]/)[0].replace(/[^/]*$/, ''));
    const unused = names.slice(0, Math.max(0, names.indexOf(this.name))).filter((name) => {
      const [, folder] = name.split(' ');
      return folder === around.scope || !openFolders.includes(folder);
    });
    await Promise.all(unused.map((name) => around.caches.delete(name)));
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
    return this.keptByAnyBuild(address).then((kept) => kept ?? around.fetch(request));
  }

  /** The names of this game's caches, oldest first. */
  private async ownCaches(): Promise<string[]> {
    return (await this.around.caches.keys()).filter((name) => name.startsWith(this.prefix));
  }

  private kept(address: string, cacheName = this.name): Promise<Response | undefined> {
    return this.around.caches.match(address, { cacheName, ignoreVary: true });
  }

  private async keptByAnyBuild(address: string): Promise<Response | undefined> {
    return (await Promise.all((await this.ownCaches()).map((name) => this.kept(address, name)))).find(Boolean);
  }

  private async isWhole(): Promise<boolean> {
    return (await Promise.all(this.fixed.map((file) => this.kept(this.around.scope + file)))).every(Boolean);
  }

  private async download(file: string): Promise<Response> {
    const { around } = this;
    const [address, integrity] = [around.scope + file, this.build.files[file]];
    // The browser's own cache has what was just played, but may hold a half-uploaded file.
    const response = await around
      .fetch(address, { integrity })
      .catch(() => around.fetch(address, { integrity, cache: 'reload' }));
    if (!response.ok) throw new Error(`${file} could not be fetched: the server answered ${response.status}.`);
    return response;
  }

  private async refresh(address: string): Promise<Response> {
    const response = await this.around.fetch(address, { cache: 'no-cache' });
    // A full disk must not keep the host's answer from the game.
    if (response.status < 500) await this.update(address, response).catch(() => undefined);
    return response;
  }

  /** Opening a cache that was dropped would make a new one that holds only this file. */
  private async update(address: string, response: Response): Promise<void> {
    const { caches } = this.around;
    if (await caches.has(this.name)) await (await caches.open(this.name)).put(address, response.clone());
  }

  /** What the host says, unless it is down, broken or slow and there is a copy. */
  private preferHost(asking: Promise<Response>, kept: Response | undefined): Promise<Response> {
    if (!kept) return asking;
    // The port may be another program's by now, such as `npm start`, which is silent until it has compiled.
    if (THIS_COMPUTER.test(this.around.scope)) return asking.catch(() => kept);
    return new Promise((resolve) => {
      const timer = setTimeout(() => resolve(kept), NETWORK_TIMEOUT_MS);
      void asking
        .then(
          (response) => resolve(response.status >= 500 ? kept : response),
          () => resolve(kept),
        )
        .finally(() => clearTimeout(timer));
    });
  }
}
