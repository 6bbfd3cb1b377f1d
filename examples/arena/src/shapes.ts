import type { Triple } from 'offcut';
import { BALL, CONE, cuboid, CYLINDER, defineView, fromAngles, lathe, part } from 'offcut/views';
import type { Paint, Part, ShapeParams } from 'offcut/views';

const matte = (color: string): Paint => ({ material: 'matte', color });
const [SNOW, COAL, CARROT] = ['#f6f9ff', '#232838', '#ff8a2a'].map(matte);

/** It faces the camera. */
function snowman({ size: { x: width } }: ShapeParams): Part[] {
  const ball = (x: number, y: number, z: number, across: number, paint: Paint): Part =>
    part(BALL, [x * width, y * width, z * width], [across * width, across * width, across * width], paint);
  return [
    ball(0, 0, 0, 1.05, SNOW),
    ball(0, 0.65, 0, 0.7, SNOW),
    ...[-0.13, 0.13].map((x) => ball(x, 0.85, -0.25, 0.11, COAL)),
    part(CONE, [0, 0.72 * width, -0.48 * width], [0.14, 0.45 * width, 0.14], CARROT, fromAngles(0, 90)),
  ];
}

function fir(paint: ShapeParams): Part[] {
  const { x, y } = paint.size;
  return [1, 0.75, 0.5].flatMap((share, tier) => [
    part(CONE, [0, (tier * 0.25 - 0.25) * y, 0], [share * x, y / 2, share * x], paint),
    part(CONE, [0, (tier * 0.25 - 0.09) * y, 0], [share * x * 0.68, y * 0.3, share * x * 0.68], SNOW),
  ]);
}

/** A sheet with the loops that skaters have left. */
function ice(paint: ShapeParams): Part[] {
  const { x: width, y } = paint.size;
  const loops = Array.from({ length: 9 }, (_, i) => {
    const across = width * (0.2 + (i % 3) * 0.09);
    const centre: Triple = [0.24 * width * Math.sin(2.4 * i), 0.01, 0.24 * width * Math.cos(2.4 * i)];
    const line = lathe([0.5, 0.5], [0.5 - 0.05 / across, 0.5]);
    return part(line, centre, [across, y, across * 0.7], matte('#9fd4f2'), fromAngles(50 * i));
  });
  return [part(CYLINDER, [0, 0, 0], [width, y, width], paint), ...loops];
}

export const shapes = defineView({
  shapes: {
    snowman,
    fir,
    ice,
    lantern: ({ color, size }) => [
      part(CYLINDER, [0, 0.4 - size.y / 2, 0], [size.x, 0.8, size.x], matte('#8a93b0')),
      part(CYLINDER, [0, 0, 0], [0.16, size.y - 0.5, 0.16], COAL),
      part(BALL, [0, size.y / 2 - 0.3, 0], [0.7, 0.7, 0.7], { material: 'glow', color }),
    ],
    mug: (paint) => [
      part(CYLINDER, [0, 0, 0], [0.8, 0.8, 0.8], paint),
      part(CYLINDER, [0, 0.4, 0], [0.66, 0.04, 0.66], matte('#6b3a22')),
      cuboid([0.5, 0, 0], [0.36, 0.46, 0.14], paint),
      cuboid([0.08, 0.46, 0.05], [0.22, 0.16, 0.22], SNOW),
    ],
    fish: (paint) => [
      part(BALL, [0, 0, 0.15], [0.6, 0.3, 1], paint),
      part(CONE, [0, 0, -0.5], [0.6, 0.5, 0.14], paint, fromAngles(0, -90)),
      part(BALL, [0.08, 0.12, 0.4], [0.12, 0.1, 0.12], COAL),
    ],
  },
});
