import { join } from 'node:path';
import ts from 'typescript';

const place = (fields: string): string =>
  `defineLevel({ format: 1, name: '', prefabs: { anvil: { extends: 'crate' } }, entities: [{ position: [0, 0, 0], ${fields} }] });`;

const RIGHT = [
  "import { defineLevel, definePrefab, type PrefabName, type Unplaced } from '../../src/library/authoring';",
  place("prefab: 'anvil', body: { mass: 100 }, renderable: null"),
  "const thing: Unplaced<PrefabName> = { prefab: 'crate' };",
  place('...thing'),
  "definePrefab({ extends: 'crate', lift: { travel: [0, 1, 0] } });",
];
const WRONG = [
  "const misspelt: Unplaced<PrefabName> = { prefab: 'crat' };",
  place("prefab: 'anvl'"),
  place("prefab: 'crate', bdy: {}"),
  place("prefab: 'crate', body: { mas: 1 }"),
  place("prefab: 'crate', body: { mass: 'heavy' }"),
  place("prefab: 'crate', size: [1, 1]"),
  place("prefab: 'cube', boost: { thrust: 1 }"),
  place("prefab: 'metal', magnetic: { strength: 1 }"),
  "definePrefab({ collider: { shape: 'ball' } });",
  "defineLevel({ format: 1, name: '', prefabs: { a: { extends: 'nothing' } }, entities: [] });",
  "defineLevel({ format: 1, name: '', entities: [], route: [{ steps: [{ do: 'go' }] }] });",
];

test('a wrong prefab, component, field or value in TypeScript is a compile error', () => {
  const lines = [...RIGHT, ...WRONG];
  const file = join(__dirname, 'sample.ts').replaceAll('\\', '/');
  const options: ts.CompilerOptions = {
    strict: true,
    types: [],
    lib: ['lib.es2023.d.ts'],
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  };
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => (name === file ? lines.join('\n') : ts.sys.readFile(name));
  const program = ts.createProgram([file], options, host);
  const source = program.getSourceFile(file);
  const faulty = program
    .getSemanticDiagnostics(source)
    .map(({ start = 0 }) => lines[source?.getLineAndCharacterOfPosition(start).line ?? 0]);
  expect([...new Set(faulty)]).toEqual(WRONG);
});
