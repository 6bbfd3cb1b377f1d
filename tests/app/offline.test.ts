import { OfflineCopy, NETWORK_TIMEOUT_MS, type Build } from '../../src/app/offline/copy';

const SCOPE = 'https://host.test/game/';
const build = (version: string): Build => ({
  version,
  page: `page ${version}`,
  files: { [`main.${version.repeat(8)}.js`]: `sum of main ${version}` },
});

/** A browser's caches, and a host whose files are whole when their checksum is "sum of" their text. */
function setUp() {
  const stores = new Map<string, Map<string, Response>>();
  const caches = {
    keys: () => Promise.resolve([...stores.keys()]),
    has: (name: string) => Promise.resolve(stores.has(name)),
    delete: (name: string) => Promise.resolve(stores.delete(name)),
    open(name: string) {
      const store = stores.get(name) ?? new Map<string, Response>();
      stores.set(name, store);
      return Promise.resolve({ put: (address: string, kept: Response) => Promise.resolve(store.set(address, kept)) });
    },
    match(address: string, { cacheName }: { cacheName?: string }) {
      const found = [...stores].find(([name, store]) => name === (cacheName ?? name) && store.has(address));
      return Promise.resolve(found?.[1].get(address)?.clone());
    },
  } as unknown as CacheStorage;
  const host = {
    state: 'up' as 'up' | 'down' | 'broken' | 'silent',
    files: { 'main.aaaaaaaa.js': 'main a', 'main.bbbbbbbb.js': 'main b', '': 'new page' } as Record<string, string>,
  };
  const fetch = (request: Request | string, { integrity }: RequestInit = {}): Promise<Response> => {
    const text = host.files[(typeof request === 'string' ? request : request.url).split('?')[0].replace(/.*\//, '')];
    if (host.state === 'silent') return new Promise(() => undefined);
    if (host.state === 'down' || (integrity && integrity !== `sum of ${text}`))
      return Promise.reject(new TypeError('Failed to fetch'));
    return Promise.resolve(new Response(text, { status: host.state === 'broken' ? 503 : text ? 200 : 404 }));
  };
  const pages: string[] = [];
  const around = { gameId: 'offcut', caches, fetch, scope: SCOPE, openPages: () => Promise.resolve(pages) };
  const copyOf = (version: string, scope = SCOPE, gameId = 'offcut') =>
    new OfflineCopy(build(version), { ...around, scope, gameId });
  return { stores, caches, around, pages, host, copyOf };
}

const ask = (copy: OfflineCopy, file: string) => copy.answer(new Request(SCOPE + file));
const textOf = async (copy: OfflineCopy, file: string) => (await ask(copy, file))?.text();

afterEach(() => jest.useRealTimers());

test("the page is the host's while the host answers, and the copy's when it is down or broken", async () => {
  const { host, copyOf } = setUp();
  const copy = copyOf('a');
  await copy.fill();
  expect(await textOf(copy, '?level=yard')).toBe('new page');
  for (host.state of ['down', 'broken'] as const) {
    expect(await textOf(copy, '?level=yard')).toBe('page a');
    expect(await textOf(copy, 'index.html')).toBe('page a');
    expect(await textOf(copy, 'main.aaaaaaaa.js')).toBe('main a');
  }
});

test('a connection that never answers does not hold up the page', async () => {
  const { host, copyOf } = setUp();
  host.state = 'silent';
  jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask'] });
  const answer = textOf(copyOf('a'), '');
  jest.advanceTimersByTime(NETWORK_TIMEOUT_MS);
  expect(await answer).toBe('page a');
});

test('a build with a missing or altered file is refused, and the last one stays whole', async () => {
  const { host, copyOf } = setUp();
  await copyOf('a').fill();
  host.files = { 'main.bbbbbbbb.js': "the host's front page" };
  await expect(copyOf('b').fill()).rejects.toThrow();
  await expect(copyOf('c').fill()).rejects.toThrow();
  host.state = 'down';
  expect(await textOf(copyOf('a'), 'main.aaaaaaaa.js')).toBe('main a');
});

test("a newer build's page gets its own files offline, while the older worker is still in charge", async () => {
  const { host, copyOf } = setUp();
  await copyOf('a').fill();
  await copyOf('b').fill();
  host.state = 'down';
  expect(await textOf(copyOf('a'), 'main.bbbbbbbb.js')).toBe('main b');
});

test("settings follow the host's edits, and offline are as they last were, even if absent", async () => {
  const { host, copyOf } = setUp();
  const copy = copyOf('a');
  await copy.fill();
  host.state = 'down';
  expect((await ask(copy, 'settings.json'))?.status).toBe(404);
  Object.assign(host, { state: 'up', files: { 'settings.json': 'edited' } });
  expect(await textOf(copy, 'settings.json')).toBe('edited');
  for (host.state of ['broken', 'down'] as const) expect(await textOf(copy, 'settings.json')).toBe('edited');
});

test('a host may rename the app, and the game is still kept', async () => {
  const { host, around } = setUp();
  const files = { ...build('a').files, 'manifest.json': 'sum of Offcut' };
  const copy = new OfflineCopy({ ...build('a'), files }, around);
  host.files['manifest.json'] = 'Our game';
  await copy.fill();
  host.state = 'down';
  expect([await textOf(copy, 'main.aaaaaaaa.js'), await textOf(copy, 'manifest.json')]).toEqual(['main a', 'Our game']);
  Object.assign(host, { state: 'up', files: { 'manifest.json': 'Renamed again' } });
  expect(await textOf(copy, 'manifest.json')).toBe('Renamed again');
});

test('another program on the same port of this computer is waited for, and shows its own errors', async () => {
  const scope = 'http://127.0.0.1:8080/';
  const visit = (answer: Promise<Response>) =>
    new OfflineCopy(build('a'), { ...setUp().around, fetch: () => answer, scope })
      .answer(new Request(scope))
      ?.then((response) => response.text());
  expect(await visit(Promise.resolve(new Response('its error', { status: 500 })))).toBe('its error');
  expect(await visit(Promise.reject(new TypeError('Failed to fetch')))).toBe('page a');
  jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask'] });
  const slow = visit(
    new Promise((resolve) => setTimeout(() => resolve(new Response('compiled')), 2 * NETWORK_TIMEOUT_MS)),
  );
  jest.advanceTimersByTime(NETWORK_TIMEOUT_MS);
  await Promise.resolve();
  jest.advanceTimersByTime(NETWORK_TIMEOUT_MS);
  expect(await slow).toBe('compiled');
});

test("taking over drops older builds, and leaves newer ones and other games'", async () => {
  const { stores, caches, copyOf } = setUp();
  await copyOf('a', 'https://host.test/other/', 'offcut 2').fill();
  await copyOf('a').fill();
  await copyOf('b').fill();
  await caches.open(`offcut ${SCOPE} c`);
  await copyOf('b').dropOlder();
  expect([...stores.keys()]).toEqual([
    'offcut%202 https://host.test/other/ a',
    `offcut ${SCOPE} b`,
    `offcut ${SCOPE} c`,
  ]);
});

test('uploads to new folders leave one copy, and any that an open page is using', async () => {
  const { stores, pages, copyOf } = setUp();
  pages.push('https://host.test/2/index.html?from=a/b');
  for (const upload of [1, 2, 3, 4]) {
    const copy = copyOf('a', `https://host.test/${upload}/`);
    await copy.fill();
    await copy.dropOlder();
  }
  expect([...stores.keys()]).toEqual(['offcut https://host.test/2/ a', 'offcut https://host.test/4/ a']);
});

test('a failed download or a full disk leaves no cache, and nor does a later visit', async () => {
  const { stores, caches, host, copyOf } = setUp();
  await expect(copyOf('c').fill()).rejects.toThrow('Failed to fetch');
  host.files['settings.json'] = 'settings';
  expect(await textOf(copyOf('c'), 'settings.json')).toBe('settings');
  const open = caches.open.bind(caches);
  caches.open = async (name) => ({ ...(await open(name)), put: () => Promise.reject(new Error('Disk full')) });
  await expect(copyOf('a').fill()).rejects.toThrow('Disk full');
  expect([...stores.keys()]).toEqual([]);
});

test('installing the same build again with the host down keeps its copy', async () => {
  const { host, copyOf } = setUp();
  await copyOf('a').fill();
  host.state = 'down';
  await copyOf('a').fill();
  expect(await textOf(copyOf('a'), 'main.aaaaaaaa.js')).toBe('main a');
});

test("what is not the game's own is left to the browser", () => {
  const copy = setUp().copyOf('a');
  for (const file of ['custom-level.json', 'custom-files/', 'other/', 'constructor'])
    expect(ask(copy, file)).toBeUndefined();
  expect(copy.answer(new Request('https://host.test/main.aaaaaaaa.js'))).toBeUndefined();
  expect(copy.answer(new Request(SCOPE, { method: 'POST' }))).toBeUndefined();
});
