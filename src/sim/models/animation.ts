import type { Columns, Ids } from '../../ecs/registry';
import type { ParsedModel } from '../../formats/models/model';
import type { Clip } from '../../formats/models/nodes';
import { suggest } from '../../formats/problems';
import { clamp } from '../../math/scalar';
import type { World } from '../../world/world';
import { modelOf } from './shape';

type Needs = Columns<'animation' | 'model' | 'position' | 'footing'>;
type Context = Pick<World, 'has' | 'geometryOf' | 'modelNamed' | 'columns'>;

/** Slower than this over the ground, in m/s, is standing still. */
const WALK_FROM = 0.2;

export function clipNamed({ clips }: ParsedModel, name: string): Clip | undefined {
  return clips.find((clip) => clip.name === name);
}

/** A time brought within a clip's length. */
export function timeWithin({ seconds }: Clip, time: number, repeats: boolean): number {
  return repeats && seconds > 0 ? time - Math.floor(time / seconds) * seconds : clamp(time, 0, seconds);
}

/** Measured from its positions, so it does not matter what moved it. Being carried by the ground does not count. */
function groundSpeed(id: number, { animation, position, footing }: Needs, dt: number, world: Context): number {
  const along = (axis: 'x' | 'z'): number =>
    (position[axis][id] - animation.from[axis][id]) / dt - (world.has(id, 'footing') ? footing.carry[axis][id] : 0);
  const [x, z] = [along('x'), along('z')];
  return Math.sqrt(x * x + z * z);
}

/** The name of the clip to play, which is empty for the rest pose, and whether it repeats. */
function wanted(id: number, model: ParsedModel, columns: Needs, dt: number, world: Context): [string, boolean] {
  const { animation, footing } = columns;
  const [idle, walk, run, air] = [animation.idle[id], animation.walk[id], animation.run[id], animation.air[id]];
  if (animation.clip[id] || !(idle || walk || run || air))
    return [animation.clip[id] || (model.clips.at(0)?.name ?? ''), animation.loop[id] !== 0];
  if (!animation.started[id]) return [idle, true];
  if (air && world.has(id, 'footing') && !footing.grounded[id] && !world.has(id, 'flies')) return [air, false];
  const speed = groundSpeed(id, columns, dt, world);
  if (speed < WALK_FROM) return [idle, true];
  return [(speed < animation.runFrom[id] ? walk || run : run || walk) || idle, true];
}

/** Only two clips show at once. Going back to the one that is fading out reverses the fade, so that nothing jumps. */
function change(id: number, name: string, clip: Clip | undefined, { animation }: Needs): void {
  const share = animation.previousShare[id];
  const goesBack = share > 0 && name === animation.previous[id];
  const start = animation.speed[id] < 0 ? (clip?.seconds ?? 0) : 0;
  const time = goesBack && animation.previousRepeats[id] ? animation.previousTime[id] : start;
  // Of the two that show, the stronger goes on to fade out.
  if (goesBack || share < 0.5) {
    animation.previous[id] = animation.playing[id];
    animation.previousTime[id] = animation.time[id];
    animation.previousRepeats[id] = animation.repeats[id];
  }
  animation.previousShare[id] = !animation.started[id] ? 0 : goesBack ? 1 - share : 1;
  animation.playing[id] = name;
  animation.time[id] = time;
}

/** Chooses each entity's clip, and moves its time on. The renderer poses the model from this state alone. */
export function animate(ids: Ids, columns: Needs, dt: number, world: Context): void {
  const { animation, position } = columns;
  for (const id of ids) {
    const model = modelOf(world, id);
    if (!model) continue;
    const [name, repeats] = wanted(id, model, columns, dt, world);
    const clip = clipNamed(model, name);
    if (name && !clip) {
      const names = model.clips.map((each) => each.name);
      throw new Error(`${model.file} has no clip "${name}"; ${suggest(name, names)}`);
    }
    if (name !== animation.playing[id]) change(id, name, clip, columns);

    const step = animation.speed[id] * dt;
    const time = clip ? timeWithin(clip, animation.time[id] + step, repeats) : 0;
    animation.time[id] = time;
    animation.repeats[id] = Number(repeats);
    animation.ended[id] = Number(!repeats && time === (step < 0 ? 0 : clip?.seconds));

    const previous = clipNamed(model, animation.previous[id]);
    const [then, repeated] = [animation.previousTime[id] + step, animation.previousRepeats[id] !== 0];
    animation.previousTime[id] = previous ? timeWithin(previous, then, repeated) : 0;
    const { [id]: blend } = animation.blend;
    animation.previousShare[id] = blend > 0 ? Math.max(0, animation.previousShare[id] - dt / blend) : 0;

    animation.from.x[id] = position.x[id];
    animation.from.z[id] = position.z[id];
    animation.started[id] = 1;
  }
}
