import { NullEngine } from '@babylonjs/core/Engines/nullEngine';
import { Logger } from '@babylonjs/core/Misc/logger';
import { Scene } from '@babylonjs/core/scene';
import { vector } from '../../../src/math/vector';
import { PRESETS } from '../../../src/render/presets';
import { Pictures } from '../../../src/views/optics/pictures';
import { reflectionIn } from '../../../src/views/optics/reflection';

Logger.LogLevels = Logger.ErrorLogLevel;

const LENS = { fov: 60, aspect: 1, near: 0.1, far: 200 };

/** Gives a function that draws a frame on a tick, and lists the mirrors rendered. Each is known by its width. */
function mirrors(preset, widths, cost) {
  const pictures = new Pictures({ scene: new Scene(new NullEngine()), preset }, widths.length);
  return (tick, yaw = 180) => {
    const subjects = widths.map((width) => {
      const face = { centre: vector(), u: vector(width / 2, 0, 0), v: vector(0, 1, 0), normal: vector(0, 0, 1) };
      return { serial: width, reflection: reflectionIn(face, { position: vector(0, 0, 9), yaw, pitch: 0 }, LENS) };
    });
    const rendered = [];
    pictures.renderOffscreen({ world: { tick } }, subjects, ({ aperture }) => {
      rendered.push(subjects.find(({ reflection }) => reflection.aperture === aperture).serial);
      return cost;
    });
    return rendered;
  };
}

test('a frame renders two cheap reflections or one costly one, and the three largest take turns', () => {
  const frames = (cost) => {
    const draw = mirrors(PRESETS.high, [1, 2, 3, 4], cost);
    return [draw(1), draw(2), draw(3)];
  };
  expect(frames(10)).toEqual([
    [4, 3],
    [2, 4],
    [3, 4],
  ]);
  expect(frames(40)).toEqual([[4], [3], [2]]);
});

test('with no GPU a costly reflection is rendered ten times a second, unless time or the view jumps', () => {
  const draw = mirrors(PRESETS.basic, [4], 30);
  expect([draw(2), draw(4), draw(6), draw(8), draw(60), draw(62, 165)]).toEqual([[4], [], [], [4], [4], [4]]);
});

test('with no GPU a small reflection rests for 0.4 s, unless the view jumps', () => {
  const draw = mirrors(PRESETS.basic, [1], 10);
  expect([2, 6, 10, 26, 28].map((tick) => draw(tick))).toEqual([[1], [], [], [], [1]]);
  expect(draw(30, 153)).toEqual([1]);
});

test('with no GPU a frame renders one reflection, however cheap', () => {
  const draw = mirrors(PRESETS.basic, [3, 4], 5);
  expect([draw(1), draw(2), draw(3)]).toEqual([[4], [3], [4]]);
});
