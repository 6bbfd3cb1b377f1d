import { rulesWith } from '../../src/mechanics/stock';
import { UP } from '../../src/math/vector';
import { boxSheets } from '../../src/render/geometry/box';
import { cuboid } from '../../src/render/geometry/part';
import { PRESETS } from '../../src/render/presets';
import { Occluders } from '../../src/render/scenery/occluders';
import { nearEach, Picture } from '../support/picture';
import { start } from '../support/start';
import { block } from '../support/trial';

const FLOOR = block([0, -0.5, 0], [20, 1, 20]);
const BLOCK = block([0, 2, 0], [4, 4, 4], { name: 'box', renderable: { material: 'brick', round: 0 } });
// A merged mesh is named for its zone and surface, and a prop for its shape and material.
const [MERGED_FLOOR, MERGED_BLOCK, PROP_BLOCK] = [/ concrete /, / brick /, /box,brick/];

async function pictureOf(preset = PRESETS.basic) {
  const trial = start([FLOOR, BLOCK]);
  const picture = (await Picture.of(trial, preset)).draw();
  const move = () => {
    const [id] = trial.all('box');
    trial.world.columns.position.x[id] = 30;
    // As the world does when a mechanic makes that write.
    trial.world.attach(id, 'velocity');
    picture.play(2).draw();
  };
  return { trial, picture, move };
}

const topOf = (picture) => picture.corners(MERGED_FLOOR).filter(({ y }) => Math.abs(y) < 1e-6);
const under = (picture) => topOf(picture).filter(({ x, z }) => Math.max(Math.abs(x), Math.abs(z)) < 1);

test('scenery that is moved is drawn in its new place, and not in its old one', async () => {
  const { picture, move } = await pictureOf();
  expect([picture.span(MERGED_BLOCK, 'x'), picture.meshes(PROP_BLOCK)]).toEqual([nearEach([-2, 2]), []]);
  move();
  expect([picture.meshes(MERGED_BLOCK), picture.span(PROP_BLOCK, 'x')]).toEqual([[], nearEach([28, 32])]);
});

test('the floor that it buried and shaded becomes as if it had never been there', async () => {
  const { picture, move } = await pictureOf();
  expect(under(picture)).toEqual([]);
  expect(topOf(picture).some(({ sunlit }) => sunlit === 0)).toBe(true);
  move();
  expect(topOf(picture)).toEqual(topOf((await Picture.of(start([FLOOR]))).draw()));
});

test('it leaves the mesh that casts the shadows of scenery', async () => {
  const { picture, move } = await pictureOf({ ...PRESETS.basic, shading: 'phong', sunShadow: 16 });
  const highest = () => {
    const casters = picture.stage.scene.lights.flatMap(
      (light) => light.getShadowGenerator()?.getShadowMap().renderList ?? [],
    );
    const merged = casters.filter(({ name }) => name === 'caster');
    return Math.max(
      ...merged.flatMap((mesh) => [...mesh.getIndices()].map((i) => mesh.getVerticesData('position')[3 * i + 1])),
    );
  };
  expect(highest()).toBe(4);
  move();
  expect(highest()).toBe(0);
});

test('a restart merges it again', async () => {
  const { picture, move } = await pictureOf();
  const before = picture.corners(/ (brick|concrete) /);
  move();
  picture.play(1, { hold: ['restart'] }).draw();
  expect(picture.meshes(PROP_BLOCK)).toEqual([]);
  expect(picture.corners(/ (brick|concrete) /)).toEqual(before);
});

test('scenery that is destroyed goes, and scenery that is spawned is drawn', async () => {
  const { trial, picture } = await pictureOf();
  trial.world.destroy(trial.all('box')[0]);
  expect(picture.play(1).draw().meshes(/brick/)).toEqual([]);
  trial.world.spawn({ ...BLOCK, position: [5, 2, 0] });
  expect(picture.play(1).draw().span(/brick/, 'x')).toEqual(nearEach([3, 7]));
});

test("scenery that a game's system repaints is drawn so, and is merged again once it is painted back", async () => {
  const run = (_ids, { renderable }, _dt, world) => {
    renderable.material[world.named('box')] = world.tick === 2 ? 'steel' : 'brick';
  };
  const rules = rulesWith([{ systems: [{ name: 'painting', with: [], run }] }]);
  const picture = await Picture.of(start([FLOOR, BLOCK], 1, undefined, rules));
  const shown = () => [MERGED_BLOCK, /box,steel/].map((name) => picture.meshes(name).length);
  const afterEachTick = [1, 2, 3].map(() => picture.play(1).draw() && shown());
  expect(afterEachTick).toEqual([
    [1, 0],
    [0, 1],
    [1, 0],
  ]);
});

test.each([0.04, 0.1, 0.25, 0.5, 3])(
  'a box with edges rounded by %s m buries what is inside it, and none of itself',
  (round) => {
    const box = cuboid([0, 0, 0], [2, 3, 2], { material: 'paint', round });
    const occluders = new Occluders([box], UP);
    const vertices = boxSheets(box, round, () => 0.5).flatMap((sheet) => sheet.vertices);
    expect(vertices.filter(({ position, normal }) => occluders.burial(position, normal))).toEqual([]);
    expect(occluders.burial({ x: 0.5, y: 0, z: 0 }, UP)).toBeDefined();
  },
);
