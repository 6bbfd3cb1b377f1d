import type { VNode } from 'preact';
import type { Edit } from '../../document/edits';
import { InputError } from '../../formats/errors';
import { toAngles } from '../../math/heading';
import { fromAngles, inverse, multiply } from '../../math/quaternion';
import { fromTriple, subtract, toTriple, type Triple } from '../../math/vector';
import type { Editing } from '../editing';
import { replacing } from '../model/fields';
import type { Thing } from '../model/things';
import { facingOf, moving, sizeOf } from '../model/transform';
import { Numbers, Row } from './controls';

/** Where one thing stands, how large it is and how it is turned. */
export function TransformRows({ editing, thing }: { editing: Editing; thing: Thing }): VNode {
  const { things } = editing.workspace;
  const position = fromTriple(thing.values.position);
  const change =
    (edits: (typed: Triple) => Edit[]) =>
    (typed: readonly unknown[]): void =>
      void editing.attempt(() => {
        if (!typed.every(Number.isFinite)) throw new InputError('That must be a number.');
        editing.workspace.commit(edits(typed as Triple));
      });
  const turning = ([yaw, pitch, roll]: Triple): Edit[] =>
    moving(things, [thing.id], {
      turn: multiply(fromAngles(yaw, pitch, roll), inverse(facingOf(thing))),
      pivot: position,
    });
  const angles = toAngles(facingOf(thing));
  return (
    <div class="transform">
      <Row words={{ label: 'Place' }}>
        <Numbers
          label="Place"
          names={['x', 'y', 'z']}
          values={thing.values.position}
          onChange={change((to) => moving(things, [thing.id], { shift: subtract(fromTriple(to), position) }))}
        />
      </Row>
      <Row words={{ label: 'Size' }}>
        <Numbers
          label="Size"
          names={['x', 'y', 'z']}
          values={toTriple(sizeOf(thing))}
          onChange={change((size) => replacing(thing, { ...thing.placement, size }))}
        />
      </Row>
      <Row words={{ label: 'Angle' }}>
        {thing.components.has('player') ? (
          <Numbers
            label="Angle"
            names={['turn', 'look up']}
            values={[angles[0], thing.values.pitch ?? 0, 0]}
            onChange={change(([yaw, pitch]) => replacing(thing, { ...thing.placement, yaw, pitch }))}
          />
        ) : (
          <Numbers label="Angle" names={['turn', 'tilt', 'roll']} values={angles} onChange={change(turning)} />
        )}
      </Row>
    </div>
  );
}
