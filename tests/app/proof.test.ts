import { recording, timeRoute } from '../../src/app/campaign/route-time';
import { readLink, writeLink } from '../../src/app/files/link';
import { Challenge } from '../../src/app/replays/challenge';
import type { Session } from '../../src/app/session/session';
import { actionBit } from '../../src/components/core/actions';
import type { Level } from '../../src/document/level';
import type { Run } from '../../src/document/run';
import { packInputs } from '../../src/formats/inputs';
import { finish } from '../../src/math/task';
import type { Havok } from '../../src/physics/havok';
import { Recorder } from '../../src/sim/replay/recorder';
import { RunPilot, runOf } from '../../src/sim/solution';
import type { ChallengeState } from '../../src/ui/replays/state';
import { call, scratch } from '../support/command';
import { sharedHavok } from '../support/havok';
import { start } from '../support/start';
import { STOCK_RULES } from '../support/stock';
import { cube, FLOOR, levelOf } from '../support/trial';

let havok: Havok;
beforeAll(async () => {
  havok = await sharedHavok();
});

const { write } = scratch('offcut-proof-');
const OPEN = levelOf([FLOOR, cube(), { prefab: 'goal', position: [0, 1, 4] }]);

function holding(forward: number, ticks: number, held = 0): Run {
  return {
    ticks,
    inputs: packInputs(Array.from({ length: ticks }, () => ({ right: 0, forward, yaw: 0, pitch: 0, held }))),
  };
}

/** Opens a level as a page does one from a link, and waits for the check of its proof. */
async function receive(level: Level) {
  const { game } = start((await readLink(await writeLink({ level }, STOCK_RULES), STOCK_RULES)).level);
  const session = { game, recorder: new Recorder(game) } as Session;
  const [states, race] = [[] as (ChallengeState | null | undefined)[], jest.fn()];
  const challenge = await new Promise<Challenge>((resolve) => {
    const update = ({ challenge: state }: { challenge?: ChallengeState | null }): void => {
      states.push(state);
      if (state?.proof !== 'checking') resolve(made);
    };
    const made = new Challenge({ havok, ghosts: { race } as never, ui: { update }, isListed: () => false });
    made.meet(session);
  });
  return { challenge, session, states, race };
}

const PROVED = { ...OPEN, proof: holding(1, 200) };
const WALLED = {
  ...PROVED,
  entities: [...OPEN.entities, { ...FLOOR, position: [0, 2, 2], size: [50, 4, 1] } as const],
};

test('a win from the start becomes a run that wins on the same tick, and sets the medals', async () => {
  const { game } = start(OPEN);
  const replay = finish(recording(havok, game, PROVED.proof));
  const proved = start({ ...OPEN, proof: runOf(replay) }).game;
  expect([replay.outcome, await timeRoute(havok, proved)]).toEqual(['won', replay.ticks]);
  expect(await timeRoute(havok, start(WALLED).game)).toBeUndefined();
});

test.each([
  ['a true proof', PROVED, ['checking', 'proved']],
  ['no proof', OPEN, ['none']],
  ['the proof of another layout', WALLED, ['checking', 'failed']],
  ['a proof that stops short', { ...OPEN, proof: holding(1, 5) }, ['checking', 'failed']],
  ['a proof that only rewinds', { ...OPEN, proof: holding(0, 50, actionBit('rewind')) }, ['checking', 'failed']],
])('a link with %s is called what running it shows', async (_, level, said) => {
  const { challenge, states } = await receive(level);
  expect(states.map((state) => state?.proof)).toEqual(said);
  expect(challenge.proof !== undefined).toBe(said.includes('proved'));
});

test.each([true, { ticks: 1e9 }, { ...PROVED.proof, ticks: 201 }, { ticks: 1, inputs: { right: '<b>' } }])(
  'a link whose proof or run is %j is refused',
  async (run) => {
    const open = async (linked: object): Promise<unknown> =>
      readLink(await writeLink({ level: OPEN, ...linked }, STOCK_RULES), STOCK_RULES);
    await expect(open({ level: { ...OPEN, proof: run } })).rejects.toThrow(/The link: proof/);
    await expect(open({ run })).rejects.toThrow(/The link: run/);
  },
);

test('a win earns a medal against the proof, and goes back in a link as a ghost to race', async () => {
  const friend = await receive(PROVED);
  const { game, recorder } = friend.session;
  const pilot = new RunPilot(PROVED.proof);
  while (game.world.outcome === 'playing') recorder.record(() => game.step(pilot.next(game) ?? game.idle()));
  await friend.challenge.follow(friend.session);
  expect(friend.states.at(-1)).toMatchObject({ canSend: true, verdict: { medal: 'platinum' } });

  const back = await readLink(await writeLink({ level: PROVED, run: friend.challenge.win }, STOCK_RULES), STOCK_RULES);
  const author = await receive(back.level);
  await author.challenge.race(author.session, back.run as Run);
  expect(author.race.mock.calls).toMatchObject([[{ replay: { outcome: 'won', ticks: game.world.tick } }]]);
});

test('offcut run --route follows a proof, and fails if that does not win', async () => {
  const [won, lost] = [write('won.json', PROVED), write('lost.json', WALLED)];
  expect(await call('run', won, '--route')).toMatchObject({ status: 0, out: [expect.stringContaining('won at')] });
  const { status, errors } = await call('run', lost, '--route');
  expect([status === 0, errors.join()]).toEqual([false, expect.stringContaining('the proof ended before')]);
});
