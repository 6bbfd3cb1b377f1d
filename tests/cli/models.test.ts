import { dirname } from 'node:path';
import { readSubject } from '../../src/cli/files';
import { loadModels } from '../../src/cli/models';
import { serve } from '../../src/cli/serve';
import { call, scratch } from '../support/command';
import { objBox } from '../support/models';
import { GAME } from '../support/stock';

const { write } = scratch('offcut-models-');

function levelWith(file: string): string {
  return JSON.stringify({
    format: 1,
    name: 'Shed',
    entities: [{ prefab: 'model', position: [0, 0, 0], model: { file } }],
  });
}

const SHED = `mtllib shed.mtl\nusemtl wall\n${objBox('shed', [0, 0, 0], [1, 2, 3])}`;
const shed = write('old café.obj'.normalize('NFD'), SHED);
write('shed.mtl', 'newmtl wall\nmap_Kd boards.png');
const level = write('levels/shed.json', levelWith('../old café.obj'));

test('check measures a model, and warns apart from that', async () => {
  expect(await call('check', shed, '--json')).toEqual({
    status: 0,
    out: ['{"triangles":12,"size":[1,2,3],"area":22}'],
    errors: [expect.stringMatching(/^warning: .*"boards.png" is missing/)],
  });
});

test.each(['check', 'run', 'play'])('%s refuses a level whose model is missing or bad', async (command) => {
  write('bad.obj', 'v 0 0 nan');
  for (const [file, message] of [
    ['gone.obj', 'no such file'],
    ['bad.obj', 'line 1'],
  ]) {
    const refusal = { status: 1, out: [], errors: [expect.stringContaining(message)] };
    expect(await call(command, write('bad.json', levelWith(file)))).toEqual(refusal);
  }
});

test('a save in another folder finds its models, on its own or with --load', async () => {
  const save = write('saves/deep/down/shed.json', '');
  const hashOf = async (...args: string[]): Promise<string> =>
    JSON.parse((await call('run', ...args, '--json')).out[0]).hash;
  const hash = await hashOf(level, '--ticks', '5', '--save', save);
  expect(await hashOf(save)).toBe(hash);
  expect(await hashOf(level, '--load', save)).toBe(hash);
});

test('the server hands out the files that the level names, and no neighbour', async () => {
  const { files } = await loadModels(await readSubject(level, GAME), GAME.rules, level, {
    out: () => undefined,
    error: () => undefined,
  });
  const siteDirectory = dirname(write('site/index.html', ''));
  write('notes.txt', 'private');
  const server = await serve({ siteDirectory, port: 0, level: { json: '{}', files } });
  const get = (path: string): Promise<Response> => fetch(new URL(`/custom-files/${path}`, server.url));
  try {
    expect(await (await get('')).json()).toEqual(['../old café.obj', '../shed.mtl']);
    expect(await (await get(encodeURIComponent('../old café.obj'))).text()).toBe(SHED);
    for (const path of ['..%2Fnotes.txt', '../notes.txt', 'shed.json', '%']) expect((await get(path)).status).toBe(404);
  } finally {
    await server.close();
  }
});
