import { PALETTE } from '../../components/core/materials';
import { getVector } from '../../ecs/field';
import { fromAngles, IDENTITY } from '../../math/quaternion';
import { smoothstep } from '../../math/scalar';
import { length, vector } from '../../math/vector';
import { hasShape } from '../../render/appearances';
import type { Frame } from '../../render/frame';
import { cuboid, part, type Paint } from '../../render/geometry/part';
import { BLACK, BRIGHT, CYLINDER, FACING, IRON, IVORY, type Model } from '../../render/models/forms';
import type { RenderPass } from '../../render/pass';
import { matrixOf, type Prop } from '../../render/props/props';
import type { DrawingView } from '../../render/view';
import { MARKS, MIDDLE, wordOf, type Mark } from './marks';

type Kind = keyof typeof MARKS;
const KINDS = Object.keys(MARKS) as Kind[];

/** The display's surface, as a share of the box's depth from its centre. */
const FACE = 0.44;
const LAMP = { x: 0, y: 0.365, width: 0.56, height: 0.09 };
/** A box whose radius is less than this share of its distance shows only its lamp. */
const LEGIBLE = 0.012;
/** Ticks that a toggle's lever takes to cross. */
const THROW = 7;

function block(key: string, paint: Paint): Prop {
  return { key: `logic ${key}`, slight: true, parts: () => [cuboid([0, 0, 0], [1, 1, 1], paint)] };
}

const SLOT: Paint = { material: 'marking', color: '#4a605f' };
const LIT = block('lit', { material: 'glow', color: PALETTE.live });
const UNLIT = block('unlit', SLOT);
const LEVER: Prop = {
  key: 'logic lever',
  slight: true,
  parts: () => [
    cuboid([0, 0, 0.25], [0.07, 0.07, 0.5], BRIGHT),
    cuboid([0, 0, 0.55], [0.34, 0.15, 0.5], { ...IVORY, round: 0.04 }),
  ],
};

function word(text: string): Prop {
  const ink: Paint = { material: 'marking', color: PALETTE.cream };
  return {
    key: `logic ${text}`,
    slight: true,
    parts: () => [part({ kind: 'label', text }, [0, 0, 0], [1, 1, 0.1], ink)],
  };
}

/** A housing with a lamp over a dark display. What they show is drawn each frame. */
const housing: Model = ({ size: { x, y, z }, color }) => [
  cuboid([0, 0, -z * 0.35], [x, y, z * 0.3], IRON),
  cuboid([0, 0, z * 0.05], [x * 0.94, y * 0.94, z * 0.7], { ...IVORY, color: color ?? IVORY.color }),
  cuboid([0, y * MIDDLE, z * (FACE - 0.1)], [x * 0.78, y * 0.68, z * 0.2], BLACK),
  cuboid([0, y * LAMP.y, z * (FACE - 0.1)], [x * (LAMP.width + 0.05), y * (LAMP.height + 0.05), z * 0.2], BLACK),
  ...[-1, 1].map((side) =>
    part(CYLINDER, [side * x * 0.37, y * LAMP.y, z * 0.4], [x * 0.06, z * 0.12, y * 0.06], IRON, FACING),
  ),
];

const toggle: Model = (params) => {
  const { x, y, z } = params.size;
  return [...housing(params), cuboid([-x * 0.1, y * MIDDLE, z * FACE], [x * 0.1, y * 0.54, z * 0.08], SLOT)];
};

function drawBox({ world, poses }: Frame, pass: RenderPass, kind: Kind, id: number): void {
  const [centre, size] = [poses.position(id), getVector(world.columns.size, id)];
  const prominence = pass.prominence(centre, length(size) / 2);
  if (prominence === 0) return;
  const lighting = pass.lightAround(centre);
  const box = matrixOf(centre, poses.rotation(id), size);
  const put = (prop: Prop, { x, y, width, height, roll }: Omit<Mark, 'lit'>, depth = 0.1): void => {
    const local = matrixOf(vector(x, y, FACE), roll ? fromAngles(0, 0, roll) : IDENTITY, vector(width, height, depth));
    pass.props.draw(prop, local.multiply(box), lighting);
  };
  const { on, changed } = world.columns[kind];
  put(on[id] ? LIT : UNLIT, LAMP, 0.2);
  if (prominence < LEGIBLE) return;
  for (const mark of MARKS[kind](world, id)) put(mark.lit ? LIT : UNLIT, mark);
  if (kind === 'relay') put(word(wordOf(world, id)), { x: 0, y: MIDDLE + 0.1, width: 0.66, height: 0.34 }, 1);
  if (kind === 'toggle') {
    const thrown = changed[id] === 0 ? 1 : smoothstep(0, THROW, world.tick + poses.sinceTick - changed[id]);
    put(LEVER, { x: -0.1, y: MIDDLE + (on[id] ? 1 : -1) * (thrown - 0.5) * 0.38, width: 1, height: 1 }, 1);
  }
}

function drawBoxes(frame: Frame, pass: RenderPass): void {
  for (const kind of KINDS)
    for (const id of frame.world.having(kind)) if (hasShape(frame.world, id, kind)) drawBox(frame, pass, kind, id);
}

export const drawing: DrawingView = {
  shapes: { relay: housing, delay: housing, timer: housing, counter: housing, toggle },
  layers: [{ with: KINDS, make: () => ({ draw: drawBoxes }) }],
};
