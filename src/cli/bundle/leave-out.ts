import type { Plugin } from 'esbuild';
import type { Decoder } from '../../formats/models/model';
import { allFeatures, type Feature } from '../../mechanics/uses';
import { sourcePath } from './compile';

/** Modules that the engine imports on demand, for tools that a built game does not offer. */
const TOOLS = ['app/debug/debug-panel.ts', 'app/editing/inspector/index.ts', 'app/editing/live/served.ts'];
/** What a built game never needs of the modules that the engine always imports. */
const STAND_INS = { 'render/effects/debug-layer.ts': 'export class DebugLayer {}' };
/** The same, for a game that opens no levels, and for one with no models. */
const WITHOUT_LEVELS = {
  'app/files/zip.ts': 'export const filesIn = (path, bytes) => [{ path, file: new Blob([bytes]) }];',
  'app/files/link.ts': 'export const isLink = () => false, readLink = undefined, addressOf = undefined;',
};
const WITHOUT_MODELS = { 'sim/models/hull.ts': 'export const convexHull = undefined;' };
/** Imported on demand, for a level with models. */
const MODELS = ['formats/models/read.ts', 'render/imported/models.ts'];
const MAP = 'app/campaign/map.ts';
const DECODERS: Record<Decoder, string> = {
  draco: 'render/imported/draco-decoder.ts',
  meshopt: 'formats/models/gltf/meshopt-decoder.ts',
  ktx2: 'render/imported/ktx2-decoder.ts',
};

/** The engine reads the devices itself, and detaches each scene from them. This is what is then left of Babylon's input. */
const DETACHED_INPUT = `export class InputManager {
  pointerX = 0; pointerY = 0; meshUnderPointer = null;
  attachControl() {} detachControl() {} _invalidateMesh() {} _updateMeshUnderPointer() {}
  isPointerCaptured() { return false; } getPointerOverMesh() { return null; }
}`;
const ATTACHING = /attachControl|simulatePointer|setPointerOverMesh|unTranslatedPointer/;
/** What Babylon's engine registers, and only a game's own use of Babylon could call. */
const UNUSED_EXTENSION = /[\\/]engine\.prefilteredCubeTexture\.js$/;
/** The same for its tools for editing meshes, which imported models may need too. */
const MESH_TOOLS = /[\\/]mesh\.vertexData\.js$/;

export interface Used {
  /** The game's own, with its views. */
  code: string;
  features: ReadonlySet<Feature>;
  hasModels: boolean;
  hasSets: boolean;
  opensLevels: boolean;
  decoders: ReadonlySet<string>;
}

/** Puts empty modules in place of the parts of the engine that a game does not use. */
export function leaveOut({ code, features, hasModels, hasSets, opensLevels, decoders }: Used): Plugin {
  const standIns = { ...STAND_INS, ...(!opensLevels && WITHOUT_LEVELS), ...(!hasModels && WITHOUT_MODELS) };
  const replacements = new Map(Object.entries(standIns).map(([path, text]) => [sourcePath(path), text]));
  for (const name of allFeatures().filter((each) => !features.has(each)))
    for (const path of [`mechanics/${name}.ts`, `views/${name}/index.ts`])
      replacements.set(sourcePath(path), `export const ${name} = {};`);
  const unneeded = Object.entries(DECODERS).flatMap(([name, path]) => (decoders.has(name) ? [] : path));
  for (const path of [...TOOLS, ...unneeded, ...(hasModels ? [] : MODELS), ...(hasSets ? [] : [MAP])])
    replacements.set(sourcePath(path), `throw new Error('This game was built without ${path}.');`);
  return {
    name: 'leave out',
    setup(build) {
      if (!ATTACHING.test(code))
        build.onLoad({ filter: /[\\/]scene\.inputManager\.js$/ }, () => ({ contents: DETACHED_INPUT }));
      if (!code.includes('@babylonjs')) build.onLoad({ filter: UNUSED_EXTENSION }, () => ({ contents: '' }));
      if (!code.includes('@babylonjs') && !hasModels)
        build.onLoad({ filter: MESH_TOOLS }, () => ({ contents: 'export class VertexData {}' }));
      build.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        const contents = replacements.get(path);
        return contents === undefined ? undefined : { contents };
      });
    },
  };
}
