import { hudOf } from '../../src/app/hud';
import { deliveryHud } from '../../src/app/pointers';
import { actionBit } from '../../src/components/core/actions';
import { ZERO } from '../../src/math/vector';
import { splitTyped } from '../../src/ui/text';
import type { Placement } from '../../src/world/prefab';
import { idle, startSession } from '../support/session';
import { FLOOR } from '../support/trial';
import { npc, walker } from '../support/yard';

test('the offers follow what the hands can do, and fuses are counted from the sockets', () => {
  const session = startSession([
    FLOOR,
    walker(),
    { prefab: 'fuse', position: [0, 0.25, 1] },
    { prefab: 'fuse', position: [9, 0.25, 0] },
    { prefab: 'socket', position: [9, 1, 0], socket: { counts: ['one', 'two'] } },
  ]);
  idle(session, 5);
  expect(hudOf(session.game)).toMatchObject({
    machine: 'walker',
    offers: [{ label: 'Pick up' }],
    fuses: { fitted: 1, wanted: 2 },
  });
  session.step({ ...session.game.idle(), held: actionBit('use') });
  expect(hudOf(session.game).offers?.map(({ label }) => label)).toEqual(['Put down', 'Throw']);
});

test.each([
  [true, { errand: 'Fuse box', objective: 'Take it to the fuse box', pointer: { angle: -90, distance: 9 } }],
  [false, { errand: '' }],
])('a keepsake in the hand is pointed to the nearest socket if it fits (%s)', (fits, expected) => {
  const session = startSession([
    FLOOR,
    walker(),
    { prefab: 'fuse', position: [0, 0.25, 1], keepsake: { fits } },
    ...[-15, 9].map((x): Placement => ({ prefab: 'socket', position: [x, 0, 0], socket: { counts: ['one'] } })),
  ]);
  const lens = { fov: 58, aspect: 1, near: 0.1, far: 600 };
  const viewpoint = { position: ZERO, yaw: 0, pitch: 0 };
  const outlook = { world: session.game.world, poses: session.poses, viewpoint, lens };
  idle(session, 5);
  expect(deliveryHud(session.game, outlook)).toEqual({ errand: '' });
  session.step({ ...session.game.idle(), held: actionBit('use') });
  expect(deliveryHud(session.game, outlook)).toEqual(expected);
});

test('a fuse that was carried off and put down is pointed to, until a restart puts it back', () => {
  const session = startSession([
    FLOOR,
    walker(),
    { prefab: 'fuse', position: [0, 0.25, 1] },
    { prefab: 'socket', position: [30, 0, 0], socket: { counts: ['one'] } },
  ]);
  const { game, poses } = session;
  const lens = { fov: 58, aspect: 1, near: 0.1, far: 600 };
  const hud = () =>
    deliveryHud(game, { world: game.world, poses, viewpoint: { position: ZERO, yaw: 180, pitch: 0 }, lens });
  idle(session, 5);
  session.step({ ...game.idle(), held: actionBit('use') });
  for (let tick = 0; tick < 60; tick++) session.step({ ...game.idle(), forward: 1 });
  idle(session, 30);
  session.step({ ...game.idle(), held: actionBit('use') });
  idle(session, 30);
  expect(hud()).toMatchObject({
    errand: 'Dropped fuse',
    objective: 'Pick up the fuse you dropped',
    // It lies at the player's feet, 5 m from the camera.
    pointer: { distance: 1 },
  });
  session.restart();
  expect(hud()).toEqual({ errand: '' });
});

test.each(['e\u0301', '👩‍👩‍👧', '🇳🇴', 'कि', 'שָׁ'])('%s is typed whole or not at all', (character) => {
  const points = Array.from(character).length;
  for (let typed = 1; typed <= points; typed++) expect(splitTyped(`a${character}`, typed)).toEqual(['a', character]);
  expect(splitTyped(`a${character}`, points + 1)).toEqual([`a${character}`, '']);
});
