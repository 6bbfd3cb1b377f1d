import works from '../../../src/levels/works';
import { Debug } from '../../../src/app/debug/debug';
import { drawing } from '../../../src/views/cube/drawing';
import { idle, startSession } from '../../support/session';
import { cube, FLOOR } from '../../support/trial';

const hasFrame = (debug, session) => debug.state(session, undefined, 0).toggles.find(({ id }) => id === 'frame').on;

test('the frame goes on and off', () => {
  const [debug, session] = [new Debug([drawing]), startSession([FLOOR, cube()])];
  for (const on of [true, false, true]) {
    debug.toggle('frame', session);
    idle(session, 1);
    expect(hasFrame(debug, session)).toBe(on);
  }
});

test('a teleport in the works gives the frame from the third part on', () => {
  const [debug, session] = [new Debug([drawing]), startSession(works)];
  for (const part of [4, 1, 3, 2]) {
    debug.press(`teleport-${part}`, session);
    idle(session, 5);
    expect(hasFrame(debug, session)).toBe(part >= 3);
  }
});
