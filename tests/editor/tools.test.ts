import { Projection } from '../../src/camera/projection';
import { itemsFor } from '../../src/editor/content/palette';
import { PlaceTool } from '../../src/editor/tools/place';
import { SelectTool } from '../../src/editor/tools/select';
import type { Drag, Pointing, ToolContext } from '../../src/editor/tools/tool';
import { EditorCamera, FOV } from '../../src/editor/view/camera';
import { vector, type Vector } from '../../src/math/vector';
import type { Placement } from '../../src/world/prefab';
import { named, workspaceOf } from './workspace';

const FLOOR: Placement = { prefab: 'block', name: 'floor', position: [0, -0.5, 0], size: [30, 1, 30] };

function contextOf(entities: readonly Placement[], selected?: string): ToolContext {
  const [workspace, camera] = [workspaceOf([FLOOR, ...entities]), new EditorCamera()];
  if (selected) workspace.select([named(workspace, selected).id]);
  const lens = { fov: FOV, aspect: 16 / 9, near: 0.1, far: 600 };
  return {
    workspace,
    camera,
    projection: new Projection({ viewpoint: camera.viewpoint, lens }, 1280, 720),
    grid: 0.5,
    commit: (edits, selection) => (workspace.commit(edits, selection), true),
    say: () => undefined,
    useTool: () => undefined,
  };
}

function at({ projection }: ToolContext, point: Vector): Pointing {
  const pixel = projection.pixelOf(point);
  return { pixel, ray: projection.rayAt(pixel), isMany: false, isAlt: false };
}

function finish(drag: Drag, to: Pointing): void {
  drag.move(to);
  drag.end();
}

function placing(context: ToolContext, label: string): PlaceTool {
  return new PlaceTool(
    context,
    itemsFor(context.workspace.things).find((item) => item.label === label),
  );
}

describe('placing against a wall', () => {
  it.each([
    ['Plate', 0.05],
    ['Crate', 0.5],
    ['Walker', 0.9],
    ['Sign', 2],
    ['Block', 2],
  ])('puts a %s at height %d', (label, height) => {
    const context = contextOf([{ prefab: 'block', position: [0, 2, 4], size: [8, 4, 1] }]);
    placing(context, label).click(at(context, vector(0, 2, 3.5)));
    expect(context.workspace.selected[0].values.position[1]).toBe(height);
  });

  it('cuts a doorway for a door', () => {
    const context = contextOf([{ prefab: 'block', position: [0, 1.5, 4], size: [9, 3, 1] }]);
    placing(context, 'Door').click(at(context, vector(0, 2, 3.5)));
    const placed = context.workspace.level.entities
      .slice(1)
      .map(({ prefab, position }) => `${prefab} ${position.join()}`);
    expect(placed.sort()).toEqual(['block -3,1.5,4', 'block 3,1.5,4', 'door 0,1.5,4']);
  });
});

describe('a floor', () => {
  it.each(['move', 'resize'] as const)('leaves a drag to the camera even when it is selected, in %s', (name) => {
    const context = contextOf([], 'floor');
    expect(new SelectTool(context, name).drag(at(context, vector(3, 0, 3)))).toBeUndefined();
  });

  it('lets go of the selection when it is clicked, and is selected by the next click', () => {
    const context = contextOf([{ prefab: 'crate', name: 'crate', position: [0, 0.5, 0] }], 'crate');
    const click = (): string[] => {
      new SelectTool(context, 'move').click(at(context, vector(5, 0, 0)), false);
      return context.workspace.selected.map(({ placement }) => placement.name);
    };
    expect([click(), click()]).toEqual([[], ['floor']]);
  });
});

describe('handles', () => {
  it("take an upright slab's hinge to its foot, and lay its axis level", () => {
    const joint = { at: [0, 3, 0.2], axis: [0, 1, 0] } as const;
    const context = contextOf(
      [{ prefab: 'crate', name: 'slab', position: [0, 3, 0.2], size: [3, 6, 0.5], joint }],
      'slab',
    );
    const pull = (label: string, to: Vector): void => {
      const handle = new SelectTool(context, 'move').handles().find((each) => each.label === label);
      finish(handle.drag(at(context, handle.points[0])), at(context, to));
    };
    pull('Pivot', vector(0, 0, 0.2));
    pull('Turns about, or slides along: which way', vector(3, 0.4, 0));
    expect(context.workspace.selected[0].values.joint).toEqual({ at: [0, 0, 0.2], axis: [1, 0, 0] });
  });

  it('for resizing do not hide each other', () => {
    const context = contextOf([{ prefab: 'block', name: 'box', position: [0, 1, 0], size: [2, 2, 2.4] }], 'box');
    const pixels = new SelectTool(context, 'resize').handles().map(({ points }) => at(context, points[0]).pixel);
    const gaps = pixels.flatMap((a, i) => pixels.slice(i + 1).map((b) => Math.hypot(a.x - b.x, a.y - b.y)));
    expect(Math.min(...gaps)).toBeGreaterThan(14);
  });
});
