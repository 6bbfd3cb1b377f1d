import type { ShapeBuilder, ProfilePoint } from '../shape-builder';
import { COPPER, CREAM, CYAN, FLOODLIT, GRASS, IRON, LAMP, NEONS, paint, PINK, SLATE, STEEL, TIMBER } from '../paints';
import { arch, archCurve, beacon, chevron, dome, drum, hoop, mast, SIDES, spread } from '../parts';
import { shortcutMarker } from './industry';

const HALL = paint('#f0d3a0', 'homes', 0.28);
const GOLD = paint('#ffb84a', 'ribs', 0.6);
const DIAL = paint('#fff3d0', 'plain', 1.3);
const GLASS = paint('#8fd0f5', 'curtain', 0.12);
const TILING = paint('#2f7fa8', 'stone', 0.16);
const RAMPART = paint('#b8a89a', 'stone', 0.08);
const STORE = paint('#5fb8a0', 'homes', 0.08);

export function spire(builder: ShapeBuilder): void {
  // prettier-ignore
  const shaft: ProfilePoint[] = [[30, 0], [22, 48], [17, 112], [13, 176], [10, 204]];
  builder.lathe([0, 0, 0], shaft, 8, GLASS);
  for (const [radius, y] of shaft.slice(1))
    builder.lathe([0, y, 0], [[0, 0], ...drum(radius + 2, 2)], 8, IRON, CYAN, IRON);
  // prettier-ignore
  const pod: ProfilePoint[] = [[9, 0], [24, 9], [25, 10], [25, 15], [24, 16.5], [6, 24], [2, 50], [0, 70]];
  builder.lathe([0, 206, 0], pod, 12, CREAM, PINK, DIAL, PINK, CREAM, GOLD, GOLD);
  mast(builder.at(0, 272, 0), 22);
  for (const side of builder.around(4)) side.beam([25, 0, 25], [7.5, 204, 7.5], 2.4, paint('#f4ead2', 'plain', 0.5));
}

export function clockTower(builder: ShapeBuilder): void {
  builder.box([0, 0, 0], [16, 62, 16], HALL);
  builder.box([0, 62, 0], [20, 20, 20], FLOODLIT);
  builder.taper([0, 82, 0], [22, 12, 22], [10, 10], COPPER);
  builder.box([0, 94, 0], [8, 6, 8], GOLD);
  builder.taper([0, 100, 0], [11, 22, 11], [0, 0], COPPER);
  for (const side of builder.around(4)) {
    side.mid.box([8, 0, 8], [3, 62, 3], FLOODLIT);
    side.mid.taper([9.5, 82, 9.5], [3, 9, 3], [0, 0], GOLD);
    const face = side.at(0, 72, 10.4);
    const rim = hoop(face.mid, 8, 12, 0.9, IRON);
    rim.forEach((corner, i) => face.face(DIAL, rim[(i + 1) % rim.length], corner, [0, 0, 0]));
    // The hands show ten to six.
    face.beam([0, 0, 0.3], [-5.6, 3.2, 0.3], 0.7, IRON);
    face.beam([0, 0, 0.3], [0.4, -4.6, 0.3], 1, IRON);
  }
}

export function domedHall(builder: ShapeBuilder): void {
  builder.box([0, 0, 0], [56, 22, 56], HALL, SLATE);
  builder.lathe([0, 22, 0], drum(20, 18), 12, HALL, SLATE);
  builder.lathe([0, 40, 0], [[0, 0], ...dome(23, 27, 5)], 12, GOLD);
  builder.lathe([0, 66, 0], drum(3, 7, 12), 6, DIAL, COPPER);
  for (const post of builder.mid.around(12)) post.box([0, 22, 21.4], [1.6, 18, 1.6], FLOODLIT);
  for (const side of builder.around(4)) {
    side.taper([0, 18, 29], [38, 9, 10], [0, 10], FLOODLIT);
    for (const x of spread(6, 6.6)) side.mid.box([x, 0, 32.4], [2, 18, 2], FLOODLIT);
  }
}

export function cathedral(builder: ShapeBuilder): void {
  builder.box([0, 0, -4], [26, 32, 56], HALL);
  builder.taper([0, 32, -4], [28, 18, 57], [0, 57], COPPER);
  hoop(builder.at(0, 24, 24.4), 5, 8, 1.4, PINK);
  for (const side of SIDES) {
    builder.box([side * 15, 0, 24], [13, 58, 13], HALL);
    builder.taper([side * 15, 58, 24], [14, 44, 14], [0, 0], COPPER);
    for (const z of spread(4, 11)) builder.mid.beam([side * 26, 0, z - 10], [side * 12, 28, z - 10], 2, FLOODLIT);
  }
}

export function bigWheel(builder: ShapeBuilder): void {
  const hub = builder.at(0, 62, 0);
  hoop(hub, 34, 16, 0.9, CYAN);
  for (const [i, [x, y]] of hoop(hub, 52, 16, 1.5, PINK).entries()) {
    hub.beam([0, 0, 0], [x, y, 0], 0.6, DIAL);
    hub.box([x, y - 6, 0], [5, 4.4, 4], paint(NEONS[i % NEONS.length].color, 'shops', 0.5), CREAM);
    hub.glint([x, y, 0], LAMP, 7);
  }
  hub.beam([0, 0, -6], [0, 0, 6], 5, GOLD);
  for (const x of SIDES) for (const z of SIDES) builder.beam([x * 26, 0, z * 12], [0, 62, z * 5], 2, CREAM);
}

/** A hill with an observatory on top, and a tiled tunnel through it along Z. */
export function tunnelHill(builder: ShapeBuilder): void {
  const bore = { span: 28, spring: 10, crown: 23 };
  arch(builder, { size: [168, 28, 168], ...bore, wall: RAMPART, lining: TILING, rim: LAMP });
  const rib = archCurve({ span: 27, spring: 10, crown: 22.5 });
  for (const [i, z] of spread(11, 14).entries()) {
    const light = i % 2 === 0 ? LAMP : CYAN;
    rib.slice(1).forEach(([x, y], k) => builder.mid.beam([...rib[k], z], [x, y, z], 0.6, light));
    for (const side of SIDES) builder.mid.box([side * 13.5, 0, z], [0.6, 10, 0.6], light);
  }
  for (const side of SIDES) builder.box([side * 14, 0, 0], [0.4, 10, 166], TILING);
  builder.taper([0, 28, 0], [168, 24, 168], [70, 70], GRASS);
  builder.lathe([0, 52, 0], drum(17, 11), 10, HALL);
  builder.lathe([0, 63, 0], dome(17, 16), 10, paint('#dfe6f2', 'ribs', 0.3));
  builder.beam([0, 68, 0], [16, 86, -10], 4, GOLD);
  for (const side of builder.around(4)) {
    side.lathe([80, 0, 80], drum(8, 38, 14), 8, HALL, COPPER);
    for (const x of spread(7, 16)) side.mid.taper([x, 35, 64], [8, 17, 8], [0, 0], paint('#2a7a5a'));
  }
  for (const end of builder.around(2)) end.sign([0, 25, 84.6], 38, 10, 'LONG TUNNEL\nLight at the end', CYAN);
}

/** A shop built across the street, with a way through its second floor. */
export function arcade(builder: ShapeBuilder): void {
  const lining = paint('#7dffb0', 'stone', 0.5);
  builder.box([0, 0, 0], [34, 9.6, 40], paint('#5fb8a0', 'shops'), lining);
  arch(builder.at(0, 9.6, 0), { size: [34, 24, 40], span: 9, spring: 6, crown: 9.4, wall: STORE, lining });
  builder.box([0, 33.6, 0], [36, 1.2, 42], CREAM, SLATE);
  for (const x of [-13, 13]) for (const y of [22, 28]) chevron(builder.at(x, y, -20.5), [0, 3]);
  shortcutMarker(builder.at(0, 9.6, -20.4), 9, 10, 'JUST LOOKING?\nStraight through');
}

export function triumphalArch(builder: ShapeBuilder, text: string): void {
  const lining = paint('#f0b070', 'stone', 0.5);
  arch(builder, { size: [56, 46, 14], span: 30, spring: 17, crown: 31, wall: FLOODLIT, lining, rim: LAMP });
  builder.box([0, 46, 0], [60, 2.4, 18], CREAM);
  for (const side of builder.around(2)) {
    side.sign([0, 34, 7.4], 40, 10, text, LAMP);
    side.taper([22, 48.4, 0], [12, 16, 12], [0, 0], COPPER);
    beacon(side, [22, 64, 0]);
    for (const x of [-25, -19, 19, 25]) side.mid.box([x, 0, 7.6], [2, 46, 1.6], CREAM);
  }
}

/** Hot-air balloons on both sides of the road out of town, along +Z. */
export function balloons(builder: ShapeBuilder): void {
  // prettier-ignore
  const envelope: ProfilePoint[] = [[0, 0], [2, 0], [8, 8], [11, 15], [10, 21], [6, 26], [0, 28]];
  // prettier-ignore
  const places = [[-52, 46, 190], [64, 70, 250], [-95, 95, 340], [130, 40, 400], [-190, 60, 480], [240, 120, 520]];
  for (const [i, [x, y, z]] of places.entries()) {
    const silk = paint(NEONS[(i + 3) % NEONS.length].color, 'plain', 0.9);
    builder.lathe([x, y, z], envelope, 10, LAMP, silk, paint(CREAM.color, 'plain', 0.9), silk);
    builder.box([x, y - 5, z], [2.6, 2, 2.6], TIMBER);
    for (const rope of builder.near.at(x, y - 3, z).around(4)) rope.box([1.2, 0, 1.2], [0.1, 3, 0.1], IRON);
  }
}

/** A bow of neon over the street. */
export function neonBow(builder: ShapeBuilder, index: number): void {
  const curve = archCurve({ span: 31, spring: 20, crown: 33 });
  curve.slice(1).forEach(([x, y], i) => builder.beam([...curve[i], 0], [x, y, 0], 0.9, NEONS[index % NEONS.length]));
  for (const side of SIDES) builder.mid.box([side * 15.5, 0, 0], [0.7, 20, 0.7], STEEL);
}
