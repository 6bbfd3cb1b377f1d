import { SoundCatalog } from '../../src/audio/catalog';
import { globalCue } from '../../src/audio/cues';
import { AudioOutput } from '../../src/audio/output';
import { FakeContext } from './fake-context';

/** A file's one byte is its length in seconds, and 0 cannot be decoded. */
const FILES = { 'ding.wav': 1, 'theme.ogg': 9, 'noise.mp3': 0 };
const arrive = () => jest.advanceTimersByTimeAsync(0);

function open(view) {
  const context = new FakeContext();
  context.decodeAudioData = async (bytes) => {
    const [duration] = new Uint8Array(bytes);
    if (!duration) throw new Error('EncodingError');
    return { duration, numberOfChannels: 0 };
  };
  const notices = [];
  const output = new AudioOutput(
    new SoundCatalog([view]),
    () => context,
    (text) => notices.push(text),
  );
  output.unlock();
  return { context, output, notices };
}

beforeEach(() => {
  jest.useFakeTimers();
  jest.spyOn(globalThis, 'fetch').mockImplementation(async (file) => ({
    ok: file in FILES,
    status: file in FILES ? 200 : 404,
    arrayBuffer: async () => Uint8Array.of(FILES[file]).buffer,
  }));
});

afterEach(() => {
  jest.restoreAllMocks();
  jest.clearAllTimers();
  jest.useRealTimers();
});

test('a file plays as a cue, and music is fetched when picked, loops, and stops with its volume', async () => {
  const { context, output } = open({ sounds: { ding: 'ding.wav' }, music: { theme: 'theme.ogg' } });
  await arrive();
  expect(fetch.mock.calls).toEqual([['ding.wav']]);
  output.playCues(globalCue('ding'));
  for (let frame = 0; frame < 3; frame++, await arrive()) output.setMusic('theme');
  const playing = () =>
    context.sources.filter((each) => each.playing).map(({ buffer, loop }) => [buffer.duration, loop]);
  expect(playing()).toEqual([
    [1, false],
    [9, true],
  ]);
  output.setVolumes({ effects: 1, music: 0, ambience: 1, speech: 1 });
  output.setMusic('theme');
  expect(playing()).toEqual([[1, false]]);
});

test('a sound that cannot be fetched, decoded or synthesised gives one notice, and is silent', async () => {
  const faulty = () => {
    throw new Error('No clip.');
  };
  const { context, output, notices } = open({ sounds: { lost: 'lost.wav', noise: 'noise.mp3', faulty } });
  for (let frame = 0; frame < 3; frame++, await arrive())
    output.playCues(['lost', 'noise', 'faulty'].flatMap((name) => globalCue(name)));
  expect(notices.sort()).toEqual([
    'The sound "faulty" is silent. No clip.',
    'The sound "lost" is silent. lost.wav could not be fetched: the server answered 404.',
    'The sound "noise" is silent. noise.mp3 is not a sound that this browser can decode.',
  ]);
  expect(context.sources).toEqual([]);
});
