import { actionBit } from '../../../src/components/core/actions';
import { hud as dialogueHud } from '../../../src/views/dialogue/hud';
import { hud as keepsakesHud } from '../../../src/views/keepsakes/hud';
import { hud as walkerHud } from '../../../src/views/walker/hud';
import type { Placement } from '../../../src/world/prefab';
import { hudOf } from '../../support/hud';
import { idle, startSession } from '../../support/session';
import { FLOOR } from '../../support/trial';
import { walker } from '../../support/yard';

const VIEWS = [dialogueHud, walkerHud, keepsakesHud];
const NO_DELIVERY = { objective: '', pointer: null };

test('the offers follow what the hands can do, and fuses are counted from the sockets', () => {
  const session = startSession([
    FLOOR,
    walker(),
    { prefab: 'fuse', position: [0, 0.25, 1] },
    { prefab: 'fuse', position: [9, 0.25, 0] },
    { prefab: 'socket', position: [9, 1, 0], socket: { counts: ['one', 'two'] } },
  ]);
  idle(session, 5);
  expect(hudOf(session.game, VIEWS)).toMatchObject({
    machine: 'walker',
    offers: [{ label: 'Pick up' }],
    values: [null, { fitted: 1, wanted: 2 }],
  });
  session.step({ ...session.game.idle(), held: actionBit('use') });
  expect(hudOf(session.game, VIEWS).offers.map(({ label }) => label)).toEqual(['Put down', 'Throw']);
});

test.each([
  [true, { objective: 'Take it to the fuse box', pointer: { label: 'Fuse box', angle: -90, distance: 9 } }],
  [false, NO_DELIVERY],
])('a keepsake in the hand is pointed to the nearest socket if it fits (%s)', (fits, expected) => {
  const session = startSession([
    FLOOR,
    walker(),
    { prefab: 'fuse', position: [0, 0.25, 1], keepsake: { fits } },
    ...[-15, 9].map((x): Placement => ({ prefab: 'socket', position: [x, 0, 0], socket: { counts: ['one'] } })),
  ]);
  idle(session, 5);
  expect(hudOf(session.game, VIEWS)).toMatchObject(NO_DELIVERY);
  session.step({ ...session.game.idle(), held: actionBit('use') });
  expect(hudOf(session.game, VIEWS)).toMatchObject(expected);
});

test('a fuse that was carried off and put down is pointed to, until a restart puts it back', () => {
  const session = startSession([
    FLOOR,
    walker(),
    { prefab: 'fuse', position: [0, 0.25, 1] },
    { prefab: 'socket', position: [30, 0, 0], socket: { counts: ['one'] } },
  ]);
  const { game } = session;
  const hud = () => hudOf(game, VIEWS, { yaw: 180 });
  idle(session, 5);
  session.step({ ...game.idle(), held: actionBit('use') });
  for (let tick = 0; tick < 60; tick++) session.step({ ...game.idle(), forward: 1 });
  idle(session, 30);
  session.step({ ...game.idle(), held: actionBit('use') });
  idle(session, 30);
  expect(hud()).toMatchObject({
    objective: 'Pick up the fuse you dropped',
    // It lies at the player's feet, 5 m from the camera.
    pointer: { label: 'Dropped fuse', distance: 1 },
  });
  session.restart();
  expect(hud()).toMatchObject(NO_DELIVERY);
});
