import type { Condition } from '../../ecs/condition';
import { PALETTE } from '../../components/core/materials';
import { pitchOf, yawOf } from '../../math/heading';
import { atan2 } from '../../math/trig';
import { distance, fromTriple, length, mix, subtract, toTriple, type Triple } from '../../math/vector';
import { around, at, box, every, extent, made, middle, shaped, type Piece, type Span } from './boxes';
import { stand } from './frame';
import { onPlane, type Patch, type Plane } from './walls';

/** Paint is this many metres above its surface, to avoid z-fighting. */
const PAINT_OFFSET = 0.02;
const WAY_ON = made('marking', PALETTE.wayOn, 0);

const STYLES = {
  plain: { board: PALETTE.charcoal, ink: PALETTE.cream, glows: false },
  light: { board: PALETTE.cream, ink: PALETTE.charcoal, glows: false },
  wayOn: { board: PALETTE.charcoal, ink: PALETTE.wayOn, glows: true },
  danger: { board: PALETTE.danger, ink: PALETTE.cream, glows: false },
  magnet: { board: PALETTE.charcoal, ink: '#7cc0ff', glows: true },
  screen: { board: '#10262c', ink: '#7dffe0', glows: true },
  alarm: { board: '#2a1416', ink: '#ff5a48', glows: true },
};

/** A lettered board whose back is at `position`. */
export function board(
  text: string,
  position: Triple,
  yaw: number,
  size: Span,
  style: keyof typeof STYLES = 'plain',
): Piece[] {
  const [width, height] = size;
  const { board: color, ink, glows } = STYLES[style];
  const margin = Math.min(height * 0.32, 0.4);
  return stand(position, yaw, [
    at('decor', [0, 0, 0.05], [width, height, 0.1], made('paint', color)),
    at('sign', [0, 0, 0.11], [width - margin * 1.5, height - margin, PAINT_OFFSET], {
      sign: { text, color: ink, glows },
    }),
  ]);
}

/** Lettering straight on a wall, or with `pitch` 90 on the floor. */
export function stencil(text: string, position: Triple, yaw: number, size: Span, color: string, pitch = 0): Piece {
  return at('sign', position, [size[0], size[1], PAINT_OFFSET], { yaw, pitch, sign: { text, color } });
}

/** Chevrons that lead from one point to another, over a floor or up a wall that faces `yaw`. */
export function trail(from: Triple, to: Triple, wallYaw?: number): Piece[] {
  const [start, end] = [fromTriple(from), fromTriple(to)];
  const path = subtract(end, start);
  const steps = Math.max(1, Math.round(distance(start, end) / 1.3));
  return every(1, 0, steps).map((step) => {
    const position = toTriple(mix(start, end, step / steps));
    if (wallYaw === undefined) {
      return at('decor', position, [0.8, 0.5, PAINT_OFFSET * 2], {
        ...shaped('chevron', WAY_ON),
        yaw: yawOf(path) + 180,
        pitch: 90,
      });
    }
    const across = stand([0, 0, 0], -wallYaw, [{ prefab: 'decor', position: toTriple(path) }])[0].position[0];
    return at('decor', position, [0.8, 0.5, PAINT_OFFSET * 2], {
      ...shaped('chevron', WAY_ON),
      yaw: wallYaw,
      roll: atan2(-across, path.y),
    });
  });
}

export function floorLine(x: Span, z: Span, color: string = PALETTE.cream, y = 0): Piece {
  return box('decor', x, [y, y + PAINT_OFFSET * 0.6], z, made(color === PALETTE.wayOn ? 'marking' : 'matte', color, 0));
}

/** An outline on the floor. In the default colour, it marks where to put a crate. */
export function floorBox(x: Span, z: Span, color: string = PALETTE.wayOn): Piece[] {
  const inner: Span = [z[0] + 0.07, z[1] - 0.07];
  return [
    ...z.map((edge) => floorLine(around(middle(x), extent(x) + 0.14), around(edge, 0.14), color)),
    ...x.map((edge) => floorLine(around(edge, 0.14), inner, color)),
  ];
}

/** A lit frame around the exit of a room. */
export function doorFrame(plane: Plane, { along, y }: Patch): Piece[] {
  const lit = made('glow', PALETTE.wayOn, 0.03);
  return [
    ...along.map((edge) => onPlane('decor', plane, { along: around(edge, 0.16), y }, lit)),
    onPlane('decor', plane, { along: around(middle(along), extent(along) + 0.16), y: around(y[1], 0.16) }, lit),
  ];
}

/** A spotlight, with its housing, that marks `target` while `when` holds. */
export function beacon(from: Triple, target: Triple, when: Condition, angle = 50): Piece[] {
  const aim = subtract(fromTriple(target), fromTriple(from));
  const yaw = yawOf(aim);
  const pitch = pitchOf(aim);
  const behind = toTriple(mix(fromTriple(from), fromTriple(target), -0.3 / length(aim)));
  return [
    { prefab: 'spotlight', position: from, yaw, pitch, spotlight: { when, angle, range: length(aim) * 2.4 } },
    at('decor', behind, [0.7, 0.5, 0.7], {
      ...shaped('cone', made('paint', PALETTE.charcoal)),
      yaw,
      pitch: pitch + 90,
    }),
  ];
}
