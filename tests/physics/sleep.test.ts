import { sharedHavok } from '../support/havok';
import { start } from '../support/start';
import { crate, FLOOR, type Trial } from '../support/trial';

const ASLEEP_BY = 180;

function sleeping(): Trial {
  return start([FLOOR, crate(10, [0, 1, 0], 'first'), crate(10, [3, 1, 0], 'second')]).idle(ASLEEP_BY);
}

afterEach(() => jest.restoreAllMocks());

test('a crate is read back for just as long as Havok says that it is awake, and once more', async () => {
  const havok = await sharedHavok();
  const made = jest.spyOn(havok, 'HP_Body_GetWorldTransformOffset');
  const trial = start([FLOOR, crate(10, [0, 1, 0])]).idle(1);
  const [body] = made.mock.lastCall!;
  let [awake, reads] = [0, 0];
  trial.idle(ASLEEP_BY, () => {
    if (havok.HP_Body_GetActivationState(body)[1] === havok.ActivationState.ACTIVE) awake++;
    reads += trial.world.physics.awakeCount;
  });
  expect(awake).toBeLessThan(ASLEEP_BY - 10);
  expect(reads).toBe(awake + 1);
});

test('a sleeping crate falls when what it lies on goes', () => {
  const trial = sleeping();
  trial.world.destroy(trial.all('block')[0]);
  expect(trial.idle(30).position('first').y).toBeLessThan(-0.5);
});

test('a sleeping crate keeps its own place when another goes', () => {
  const trial = sleeping();
  const before = trial.position('second');
  trial.world.destroy(trial.world.having('body')[0]);
  expect(trial.idle(3).position('second')).toEqual(before);
});
