import { editLevel, type ChangePlan, type EditHost } from '../../src/app/editing/editing';
import { changeField } from '../../src/app/editing/inspector/edits';
import { inspect } from '../../src/app/editing/inspector/entity';
import { EntityRef } from '../../src/app/editing/inspector/selection';
import { followSource } from '../../src/app/editing/source';
import type { Session } from '../../src/app/session/session';
import { STOCK_RULES } from '../../src/mechanics/stock';
import { Geometries } from '../../src/sim/geometries';
import type { Placement } from '../../src/world/prefab';
import { start } from '../support/start';
import { cube, FLOOR, FORWARD, type Trial } from '../support/trial';

const [LEFT, RIGHT] = [-5, 5].map((x): Placement => ({ prefab: 'block', position: [x, 0.5, 0] }));

/** A page with real games and no picture. */
class Host {
  isPlayed = true;
  loads = 0;
  offered: Parameters<EditHost['replaceLevel']>[0] | undefined;

  constructor(public trial: Trial) {}

  get session(): Session {
    return { game: this.trial.game } as Session;
  }

  loadShapes: EditHost['loadShapes'] = async (_, rules) => (this.loads++, new Geometries(rules));

  replaceLevel: EditHost['replaceLevel'] = async (next, carry) => {
    await Promise.resolve();
    const trial = start(next.document);
    carry(this.trial.game, trial.game);
    [this.trial, this.offered] = [trial, next];
  };
}

function save(entities: readonly Placement[]): ChangePlan {
  return ({ game }) => followSource(game.document, { ...game.level, entities }, game.rules);
}

function append(placement: Placement): ChangePlan {
  return (session) => save([...session.game.level.entities, placement])(session);
}

test.each([
  [true, 30],
  [false, 0],
])('with isPlayed %s, the edited game goes on from tick %d', async (isPlayed, tick) => {
  const host = Object.assign(new Host(start([FLOOR, cube()]).play({ ticks: 30, move: FORWARD })), { isPlayed });
  expect(await editLevel(host, append(LEFT))).toBe(true);
  expect([host.trial.world.tick, host.trial.all('block').length]).toEqual([tick, 2]);
});

test('changes that are asked for together build on each other, past one that fails', async () => {
  const host = new Host(start([FLOOR]));
  const plans: ChangePlan[] = [append(LEFT), () => ({ edits: [{ type: 'remove', id: -1 }] }), append(RIGHT)];
  const results = await Promise.allSettled(plans.map((plan) => editLevel(host, plan)));
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(host.trial.game.level.entities).toEqual([FLOOR, LEFT, RIGHT]);
});

test('a change does not replace a level that was opened while it was being prepared', async () => {
  const [first, other] = [start([FLOOR]), start([RIGHT])];
  const host = new Host(first);
  const result = editLevel(host, (session) => (session.game === first.game ? append(LEFT)(session) : undefined));
  host.trial = other;
  expect(await result).toBe(false);
  expect(host.trial).toBe(other);
});

test('new rules reach the host, and shapes are made again only for new files or generators', async () => {
  const host = new Host(start([FLOOR]));
  const rules = { ...STOCK_RULES };
  await editLevel(host, () => ({ edits: [], rules }));
  expect(host.offered?.rules).toBe(rules);
  expect(host.loads).toBe(0);
  await editLevel(host, () => ({ edits: [], filesChanged: true }));
  const generators = rules.generators.map((generator) => ({ ...generator }));
  await editLevel(host, () => ({ edits: [], rules: { ...rules, generators } }));
  expect(host.loads).toBe(2);
});

test('a selection follows its placement through a save, a restart and a reopening, and not into another level', async () => {
  const host = new Host(start([FLOOR, LEFT, RIGHT, cube()]));
  const ref = new EntityRef(host.trial.game, host.trial.all('block')[2]);
  const across = ({ game, world }: Trial): number | undefined => world.columns.position.x[ref.find(game) ?? -1];
  await editLevel(
    host,
    save([{ ...LEFT, yaw: 9, position: [0, 0, 9] }, FLOOR, LEFT, { ...RIGHT, position: [6, 0.5, 0] }, cube()]),
  );
  expect(across(host.trial)).toBe(6);
  expect(across(host.trial.restart())).toBe(6);
  expect(across(start(structuredClone(host.trial.game.level)))).toBe(6);
  expect(ref.find(start([FLOOR, LEFT, LEFT, LEFT, cube()]).game)).toBeUndefined();
});

describe('an edit in the inspector', () => {
  const CRATE: Placement = { prefab: 'crate', name: 'box', position: [0, 0.5, 3] };

  function edit(host: Host, name: string, component: string, field: string, value: unknown): Promise<boolean> {
    return editLevel(host, ({ game }) => {
      const id = game.world.having('position').find((each) => game.world.targetOf(each) === name) ?? -1;
      return changeField(game, inspect(game, id), { component, field, value });
    });
  }

  test('outlasts saves of the file and a new start, until the file changes the same field', async () => {
    const host = new Host(start([FLOOR, CRATE, cube()]));
    await edit(host, 'box', 'body', 'mass', 77);
    await editLevel(host, save([LEFT, FLOOR, CRATE, cube()]));
    expect(host.trial.world.columns.body.mass[host.trial.all('box')[0]]).toBe(77);

    host.trial = start(host.trial.game.level);
    await edit(host, 'box', 'collider', 'bounce', 0.5);
    const moved: Placement = { ...CRATE, position: [1, 0.5, 3], collider: { friction: 2 } };
    await editLevel(host, save([FLOOR, moved, cube()]));
    expect(host.trial.game.level.entities).toEqual([
      FLOOR,
      { ...moved, body: { mass: 77 }, collider: { friction: 2, bounce: 0.5 } },
      cube(),
    ]);

    for (const placement of [{ ...CRATE, body: { mass: 5 }, collider: { bounce: 1 } }, CRATE]) {
      await editLevel(host, save([placement]));
      expect(host.trial.game.level.entities).toEqual([placement]);
    }
  });

  test('does not pass to another thing that takes its line', async () => {
    const host = new Host(start([FLOOR, CRATE]));
    await edit(host, 'box', 'body', 'mass', 77);
    await editLevel(host, save([FLOOR, LEFT]));
    expect(host.trial.game.level.entities).toEqual([FLOOR, LEFT]);
  });

  test('is dropped alone if it names what the file no longer has', async () => {
    const hook: Placement = { ...RIGHT, name: 'hook' };
    const sign: Placement = { ...LEFT, name: 'sign' };
    const host = new Host(start([FLOOR, sign, CRATE, hook]));
    await edit(host, 'sign', 'faces', 'back', { color: '#102030' });
    await edit(host, 'box', 'joint', 'to', 'hook');
    await editLevel(host, save([FLOOR, sign, CRATE]));
    expect(host.trial.game.level.entities).toEqual([FLOOR, { ...sign, faces: { back: { color: '#102030' } } }, CRATE]);
  });
});
