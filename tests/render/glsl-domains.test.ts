import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { undefinedCalls } from '../support/glsl-domains';

const SRC = join(__dirname, '../../src');

/** Every string in a file, so that no variant of a shader is missed. What is interpolated becomes an unknown value. */
function stringsIn(text: string): string[] {
  const strings: string[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isStringLiteralLike(node)) strings.push(node.text);
    if (ts.isTemplateExpression(node))
      strings.push([node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join('_'));
    node.forEachChild(visit);
  };
  visit(ts.createSourceFile('file.tsx', text, ts.ScriptTarget.Latest));
  return strings;
}

test('no shader can call a built-in where GLSL leaves it undefined', () => {
  const shaders = readdirSync(SRC, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => ({ file, text: readFileSync(join(SRC, file), 'utf8') }))
    .filter(({ file, text }) => file.startsWith('render') || /\b(vec[234]|gl_\w+)\b/.test(text))
    .flatMap(({ file, text }) => stringsIn(text).map((glsl) => ({ file, glsl })));
  expect(shaders.filter(({ glsl }) => glsl.includes('void main(')).length).toBeGreaterThan(25);
  expect(shaders.flatMap(({ file, glsl }) => undefinedCalls(glsl).map((call) => `${file}: ${call}`))).toEqual([]);
});

test.each([
  ['smoothstep(1.0, 0.25, x)', 'smoothstep(-0.25, 1.0, x)'],
  ['smoothstep(0.5, 0.5, x)', '1.0 - smoothstep(0.0, 1e-3, x)'],
  ['smoothstep(-pixel, pixel, x)', 'safeSmoothstep(-pixel, pixel, x)'],
  ['safeSmoothstep(1.0, 0.5, x)', 'safeSmoothstep(0.5, 1.0, x)'],
  ['pow(1.0 - abs(x), 3.0)', 'pow(max(0.0, 1.0 - abs(x)), 3.0)'],
  ['pow(max(x, 0.0), y)', 'pow(max(x, 1e-6), y)'],
  ['sqrt(max(x, 0.0) - abs(y))', 'sqrt(max(x - abs(y), 0.0))'],
  ['sqrt(min(x, 1.0))', 'sqrt(clamp(x, 0.0, 1.0))'],
  ['log(abs(x))', 'log(max(x, 1e-6))'],
  ['acos(dot(a, b))', 'acos(clamp(dot(a, b), -1.0, 1.0))'],
  ['atan(y, x)', 'atan(y)'],
  ['normalize(a - b)', 'safeNormalize(a - b)'],
  ['clamp(x, 2.5, high)', 'clamp(x, 2.5, max(high, 2.5))'],
])('%s is refused, and %s is not', (bad, good) => {
  expect(undefinedCalls(`float a = 2.0 * ${bad};`)).toEqual([bad]);
  expect(undefinedCalls(`float a = 2.0 * ${good};`)).toEqual([]);
});
