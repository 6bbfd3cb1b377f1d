import type { Task } from '../../math/task';
import { checkTriangleCount, faultOfCoordinate, MOST_TRIANGLES, refuseModel, type Obj, type Reading } from './model';
import { triangulate } from './polygon';
import { statementsOf, wordsOf, type Statement } from './statements';

/** Triangulating a self-intersecting face can take time quadratic in its number of corners. */
export const MOST_CORNERS = 20_000;
/** Lines or faces between yields. */
const STEP = 2048;
/** Statements that give no surface. */
const IGNORED = new Set([
  'l',
  'p',
  's',
  'vp',
  'mg',
  'usemap',
  'maplib',
  'cstype',
  'deg',
  'curv',
  'surf',
  'parm',
  'end',
]);

interface Face {
  line: number;
  /** Position, UV and normal for each corner, counted from 0. */
  corners: number[];
  object: number;
  group: number;
  material: number;
}

function idOf(names: Map<string, number>, name: string): number {
  if (!names.has(name)) names.set(name, names.size);
  return names.get(name) ?? 0;
}

class ObjReader {
  readonly obj: Obj = {
    ...{ positions: [], colors: [], uvs: [], normals: [], corners: [] },
    ...{ objects: [], materials: [], materialNames: [], objectNames: [], libraries: [] },
  };
  readonly faces: Face[] = [];
  /** Faces of fewer than three corners. */
  readonly degenerateFaceLines: number[] = [];
  readonly materialNames = new Map<string, number>();
  firstUnknown: Statement | undefined;
  readonly groups = new Map<string, number>();
  private readonly current = { object: -1, group: -1, material: -1 };
  private triangles = 0;

  constructor(private readonly file: string) {}

  read(statement: Statement): void {
    const { keyword, rest, line } = statement;
    const { obj, current } = this;
    if (keyword === 'v') this.vertex(wordsOf(rest), line);
    else if (keyword === 'f') this.face(wordsOf(rest), line);
    else if (keyword === 'vt') obj.uvs.push(...numbersOrZero(rest, 2));
    else if (keyword === 'vn') obj.normals.push(...numbersOrZero(rest, 3));
    else if (keyword === 'o') current.object = obj.objectNames.push(rest) - 1;
    else if (keyword === 'g') current.group = idOf(this.groups, rest);
    else if (keyword === 'usemtl') current.material = idOf(this.materialNames, rest);
    else if (keyword === 'mtllib') obj.libraries.push(rest);
    else if (!IGNORED.has(keyword)) this.firstUnknown ??= statement;
  }

  /** Call after every line is read, since a face may come before its vertices. */
  cut({ line, corners, object, group, material }: Face): void {
    const { obj } = this;
    const points: number[] = [];
    for (let at = 0; at < corners.length; at += 3) {
      const first = corners[at] * 3;
      if (first >= obj.positions.length)
        this.refuse(line, `a face uses vertex ${corners[at] + 1}, but there are only ${obj.positions.length / 3}`);
      points.push(obj.positions[first], obj.positions[first + 1], obj.positions[first + 2]);
    }
    for (const [i, corner] of triangulate(points).entries()) {
      const [position, uv, normal] = corners.slice(corner * 3, corner * 3 + 3);
      obj.corners.push(position, uv * 2 < obj.uvs.length ? uv : -1, normal * 3 < obj.normals.length ? normal : -1);
      if (i % 3 > 0) continue;
      // Some exporters mark objects with `g` alone. Those that write `o` use `g` for materials.
      obj.objects.push(this.current.object < 0 ? group : object);
      obj.materials.push(material);
    }
  }

  private vertex(words: readonly string[], line: number): void {
    const { positions, colors } = this.obj;
    if (words.length < 3) this.refuse(line, `a vertex needs three numbers, but has ${words.length}`);
    if (positions.length >= MOST_TRIANGLES * 9) this.refuse(line, `over the limit of ${MOST_TRIANGLES * 3} vertices`);
    for (let axis = 0; axis < 3; axis++) {
      const fault = faultOfCoordinate(Number(words[axis]));
      if (fault) this.refuse(line, `the coordinate "${words[axis].slice(0, 30)}" ${fault}`);
      positions.push(Number(words[axis]));
      colors.push(words.length < 6 ? -1 : finiteOrZero(words[axis + 3]));
    }
  }

  private face(words: readonly string[], line: number): void {
    if (words.length < 3) {
      this.degenerateFaceLines.push(line);
      return;
    }
    if (words.length > MOST_CORNERS) this.refuse(line, `a face has more than the limit of ${MOST_CORNERS} corners`);
    checkTriangleCount(this.file, (this.triangles += words.length - 2));
    const { positions, uvs, normals } = this.obj;
    const corners: number[] = [];
    for (const word of words) {
      const [position, uv, normal] = word.split('/');
      const vertex = indexOf(position, positions.length / 3);
      if (vertex < 0) this.refuse(line, `a face has the corner "${word.slice(0, 30)}", which names no vertex`);
      corners.push(vertex, indexOf(uv, uvs.length / 2), indexOf(normal, normals.length / 3));
    }
    this.faces.push({ line, corners, ...this.current });
  }

  private refuse(line: number, fault: string): never {
    return refuseModel(this.file, `line ${line}: ${fault}`);
  }
}

function finiteOrZero(word: string | undefined): number {
  return Number.isFinite(Number(word)) ? Number(word) : 0;
}

/** Reads invalid numbers as 0, since a bad UV or normal affects only the shading. */
function numbersOrZero(rest: string, count: number): number[] {
  const words = wordsOf(rest);
  return Array.from({ length: count }, (_, i) => finiteOrZero(words[i]));
}

/** From 0, or -1 for none. A negative index counts back from the latest of `count`. */
function indexOf(word: string | undefined, count: number): number {
  const index = Number(word);
  if (!Number.isInteger(index)) return -1;
  return Math.max(-1, index < 0 ? count + index : index - 1);
}

/** Some files give colours from 0 to 255. A vertex with none is white. */
function scaleColors(colors: number[]): void {
  const full = colors.some((value) => value > 2) ? 255 : 1;
  for (let at = 0; at < colors.length; at++) colors[at] = colors[at] < 0 ? 1 : Math.min(1, colors[at] / full);
}

export function* parseObj(file: string, text: string, reading: Pick<Reading, 'warn'>): Task<Obj> {
  const reader = new ObjReader(file);
  let [count, lastLine] = [0, 0];
  for (const statement of statementsOf(text)) {
    reader.read(statement);
    lastLine = statement.line;
    if (++count % STEP === 0) yield statement.progress * 0.7;
  }
  const { obj, faces, degenerateFaceLines, firstUnknown } = reader;
  if (obj.positions.length === 0 && firstUnknown)
    refuseModel(file, `not an OBJ model: it has no vertices, and line ${firstUnknown.line} is no OBJ statement`);
  if (degenerateFaceLines.at(-1) === lastLine)
    refuseModel(file, `line ${lastLine}: the file is cut short in the middle of a face`);
  if (degenerateFaceLines.length > 0)
    reading.warn(`${file}: line ${degenerateFaceLines[0]}: faces of fewer than three corners are left out`);
  for (const [i, face] of faces.entries()) {
    reader.cut(face);
    if (i % STEP === 0) yield 0.7 + (0.3 * i) / faces.length;
  }
  scaleColors(obj.colors);
  const objectNames = obj.objectNames.length > 0 ? obj.objectNames : [...reader.groups.keys()];
  return { ...obj, objectNames, materialNames: [...reader.materialNames.keys()] };
}
