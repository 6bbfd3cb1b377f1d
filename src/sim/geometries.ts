import type { Level } from '../document/level';
import type { ComponentValues } from '../ecs/registry';
import { InputError } from '../formats/errors';
import type { Models } from '../formats/models/level-models';
import { refuseModel, type ParsedModel } from '../formats/models/model';
import { findUnknownNames } from '../formats/models/names';
import { tidyPath } from '../formats/models/paths';
import { isFitted, modelPrefabs, modelUses } from '../formats/models/uses';
import { refuse } from '../formats/problems';
import { resolveLevel } from '../formats/resolve';
import { during, finish, type Task } from '../math/task';
import { TriangleMesh } from '../math/triangle-mesh';
import type { ShapeGenerator } from '../rules/generator';
import type { Rules } from '../rules/mechanic';
import type { Geometry, GeometrySource } from '../world/geometry';
import { override } from '../world/prefab';
import { extentOf, shapeModel, type Extent } from './models/shape';

/** How to make one shape. Entities with the same key share it. */
interface Recipe {
  key: string;
  make(): Task<Geometry>;
}

function* generate(generator: ShapeGenerator, values: ComponentValues): Task<Geometry> {
  const source = yield* during(0, 0.4, generator.build(values));
  const mesh = yield* during(0.4, 1, TriangleMesh.building(source.corners));
  return { bounds: mesh.bounds, mesh, source, hullWhenLoose: generator.hullWhenLoose };
}

/** The shapes of a level, each made once. They never change, so restarts and other games of the level can share them. */
export class Geometries implements GeometrySource {
  private readonly made = new Map<string, Geometry>();
  private readonly extents = new Map<ParsedModel, Extent>();
  /** By the path as it is written. */
  private readonly drawn = new Map<string, ParsedModel>();

  /** `files` must hold every model that the level names. */
  constructor(
    private readonly rules: Rules,
    private readonly files: Models = new Map(),
  ) {}

  get models(): readonly ParsedModel[] {
    return [...new Set(this.drawn.values())];
  }

  modelNamed(path: string): ParsedModel | undefined {
    const model = this.drawn.get(path) ?? this.files.get(tidyPath(path));
    if (model) this.drawn.set(path, model);
    return model;
  }

  /** Makes a level's shapes ahead of time, for a page that has to stay alive. Otherwise each is made when first spawned. */
  *prepare(level: Level): Task<void> {
    const resolved = resolveLevel(level, this.rules);
    for (const { values } of modelPrefabs(resolved)) this.modelNamed(values.model?.file ?? '');
    const wanted = [...resolved.placed.filter(({ values }) => !values.model), ...modelUses(resolved)];
    const recipes = wanted.flatMap(({ values }) => this.recipeOf(values) ?? []);
    for (const [i, recipe] of recipes.entries()) {
      if (this.made.has(recipe.key)) continue;
      this.made.set(recipe.key, yield* during(i / recipes.length, (i + 1) / recipes.length, recipe.make()));
    }
  }

  /** Whether `of` can answer at once, with nothing to read or to build. */
  isReady(values: ComponentValues): boolean {
    try {
      const recipe = this.recipeOf(values);
      return !recipe || this.made.has(recipe.key);
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  of(values: ComponentValues): Geometry | undefined {
    const recipe = this.recipeOf(values);
    if (!recipe) return undefined;
    const geometry = this.made.get(recipe.key) ?? finish(recipe.make());
    this.made.set(recipe.key, geometry);
    return geometry;
  }

  private recipeOf(values: ComponentValues): Recipe | undefined {
    if (values.model) return this.modelRecipe(values);
    const generator = this.rules.generators.find(({ component }) => values[component]);
    if (!generator) return undefined;
    const { component } = generator;
    // A save leaves out the fields that are at their defaults.
    const whole = {
      size: values.size,
      [component]: override(this.rules.components[component]?.initial ?? {}, values[component] ?? {}),
    };
    return { key: JSON.stringify(whole), make: () => generate(generator, whole) };
  }

  private modelRecipe(values: ComponentValues): Recipe | undefined {
    const { file = '', colliderFile = '', collider = 'mesh', hide = [] } = values.model ?? {};
    const model = this.modelNamed(file) ?? this.model(file);
    refuse('An entity', findUnknownNames(values, model, this.rules));
    if (isFitted(values, this.rules.components)) return undefined;
    const solid = colliderFile === '' || collider === 'none' ? model : this.model(colliderFile);
    const extent = this.extents.get(model) ?? extentOf(model);
    this.extents.set(model, extent);
    // An entity that was placed with no size is saved with this one, and both must give the same shape.
    const size = values.size ?? extent.size;
    const key = JSON.stringify([model.file, solid.file, collider, size, hide]);
    return { key, make: () => shapeModel({ model, solid, extent, collider, size, hide }) };
  }

  private model(path: string): ParsedModel {
    const fault = 'this model was not loaded with the level; name it in a prefab of the level or of a mechanic';
    return this.files.get(tidyPath(path)) ?? refuseModel(path, fault);
  }
}
