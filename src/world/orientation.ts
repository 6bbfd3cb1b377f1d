import type { ComponentName } from '../ecs/registry';
import { fromAngles, type Quaternion } from '../math/quaternion';
import type { ComponentSet, Prefab } from './prefab';

/** How a placement with these components is turned. A player's `pitch` is only its view. */
export function orientationOf(values: Prefab, names: ReadonlySet<string>, components: ComponentSet): Quaternion {
  return orienting(values, names, components)(values.yaw ?? 0);
}

/** The same for any `yaw`. */
export function orienting(
  values: Prefab,
  names: ReadonlySet<string>,
  components: ComponentSet,
): (yaw: number) => Quaternion {
  const { pitch = 0, roll = 0, rotation, size } = values;
  let own: Quaternion | undefined;
  for (const name of names) {
    const component = components[name];
    if (component?.traits?.includes('upright')) return () => fromAngles(0);
    own ??= component?.orient?.(values[name as ComponentName] ?? {}, size ?? [1, 1, 1]);
  }
  if (rotation) own = { x: rotation[0], y: rotation[1], z: rotation[2], w: rotation[3] };
  return (yaw) => own ?? fromAngles(yaw, names.has('player') ? 0 : pitch, roll);
}
