import type { ComponentValues } from '../../ecs/registry';
import type { Problem } from '../../rules/checks';
import type { Rules } from '../../rules/mechanic';
import { unknownName } from '../problems';
import type { ParsedModel } from './model';

const CLIP_FIELDS = ['clip', 'idle', 'walk', 'run', 'air'] as const;

/** Undefined too where a program's own component has taken the name. */
export function animationOf(values: ComponentValues, { aliases }: Rules): ComponentValues['animation'] {
  return aliases.has('animation') ? undefined : (values.animation ?? undefined);
}

/** The nodes and clips that a thing names and its model lacks. Each place starts at the thing's component. */
export function findUnknownNames(values: ComponentValues, model: ParsedModel, rules: Rules): Problem[] {
  const check = (place: string, kind: 'node' | 'clip', name: string | undefined): Problem[] => {
    const known: readonly { name: string }[] = model[`${kind}s`];
    if (name === undefined || (name !== '' && known.some((each) => each.name === name))) return [];
    const names = new Set(known.flatMap((each) => each.name || []));
    return [unknownName(place, `a ${kind} that ${model.file} lacks`, name, names)];
  };
  const animation = animationOf(values, rules);
  const isStill = animation && model.clips.length === 0;
  return [
    ...(values.model?.hide ?? []).flatMap((name, i) => check(`model.hide[${i}]`, 'node', name)),
    ...(isStill
      ? [{ place: 'animation', fault: `has nothing to play, since ${model.file} has no clips` }]
      : CLIP_FIELDS.flatMap((field) => check(`animation.${field}`, 'clip', animation?.[field] || undefined))),
  ];
}
