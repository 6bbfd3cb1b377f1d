// How any machine shows who drives it: the player, an echo or nobody.
import { Matrix } from '@babylonjs/core/Maths/math.vector';
import type { World } from '../world/world';
import { isEmpty } from './appearances';
import { hexOf, linear, mixRgb } from './colors';
import { echoColors, inEchoColor } from './echo-colors';
import type { Frame } from './frame';
import { lookOf } from './geometry/mesh-data';
import type { Part } from './geometry/part';
import { HALF_FADED } from './materials/see-through';
import type { RenderPass } from './pass';
import { opacityOf } from './player-opacity';
import type { Lighting, Prop } from './props/props';

/** The share of the ambient light that an empty machine gets. */
const EMPTY_LIGHT = 0.7;
/** An echo gives off this much light of its own. A model whose paint cannot be changed has only that for its colour. */
const ECHO_GLOW = { repainted: 0.14, unpainted: 2.5 };
/** An echo that starts inside another is this much smaller for each of its number, or their faces would flicker. */
const ECHO_SHRINK = 0.012;

export type DrawMachine = (prop: Prop, matrix: Matrix, lighting: Lighting) => void;

export function lightingOf(world: World, id: number, lighting: Lighting, glow = ECHO_GLOW.repainted): Lighting {
  const echo = world.columns.player.echo[id];
  if (isEmpty(world, id) && echo === 0) return { ...lighting, open: lighting.open * EMPTY_LIGHT };
  if (echo === 0) return lighting;
  const own = linear(echoColors(echo).color, 2 * glow);
  return { ...lighting, lamps: mixRgb(own, lighting.lamps, 0.5) };
}

/** A matrix in world axes, as it is for this machine. */
export function placedAs({ world, poses }: Frame, id: number, matrix: Matrix): Matrix {
  const { echo, inside } = world.columns.player;
  if (inside[id].length === 0 || world.isLive(id)) return matrix;
  const [{ x, y, z }, size] = [poses.position(id), 1 - ECHO_SHRINK * (echo[id] + 1)];
  return matrix
    .multiply(Matrix.Translation(-x, -y, -z))
    .multiply(Matrix.Scaling(size, size, size))
    .multiply(Matrix.Translation(x, y, z));
}

function asEcho(each: Part, echo: number): Part {
  if (each.form.kind === 'label') return each;
  const color = hexOf(inEchoColor(linear(each.color ?? lookOf(each).color), echo));
  return { ...each, material: each.material === 'glow' ? 'glow' : 'paint', look: undefined, color };
}

function unlit(each: Part): Part {
  return each.material === 'glow' && each.form.kind !== 'label'
    ? { ...each, material: 'paint', color: '#2b333e' }
    : each;
}

function propAs(world: World, id: number, prop: Prop): Prop {
  const { echo, parked } = world.columns.player;
  // A ready-made mesh has its own material, and cannot be in two batches.
  if (prop.meshes || world.isLive(id)) return prop;
  const number = parked[id] ? 0 : echo[id];
  const parts = (): Part[] => prop.parts().map((each) => (number > 0 ? asEcho(each, number) : unlit(each)));
  return { ...prop, key: `${prop.key} driver ${number}`, parts };
}

/** Gives the function that draws the props of a player entity. */
export function machineDrawer(frame: Frame, pass: RenderPass, id: number): DrawMachine {
  const { world } = frame;
  const opacity = id === frame.eyesOf ? 0 : opacityOf(frame, id);
  return (given, matrix, light) => {
    const prop = propAs(world, id, given);
    const lighting = lightingOf(world, id, light, prop.meshes && ECHO_GLOW.unpainted);
    const placed = placedAs(frame, id, matrix);
    if (opacity === HALF_FADED && !prop.meshes)
      pass.props.draw({ ...prop, key: `${prop.key} half`, faded: 'half' }, placed, lighting);
    else pass.props.drawFaded(prop, placed, lighting, opacity);
  };
}
