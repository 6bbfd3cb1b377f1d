import type { VNode } from 'preact';
import { Icon } from '../../ui/widgets/icon';
import type { LevelProblem } from '../model/problems';
import { Press, type EditorProps } from './shared';

const MOST_LISTED = 50;

/** What is wrong with the level. Choosing one goes to it. */
export function Problems({ editing }: EditorProps): VNode | null {
  const { review, workspace, preview } = editing;
  const problems: readonly LevelProblem[] = [
    ...(preview.fault ? [{ text: preview.fault, isBlocking: true }] : []),
    ...review.problems,
  ];
  if (problems.length === 0) return null;

  function goTo({ id }: LevelProblem): void {
    if (id === undefined || !workspace.things.get(id)) return;
    workspace.select([id]);
    editing.frame();
  }

  function mend({ text }: LevelProblem): void {
    // The list may be a moment behind the level.
    const edits =
      review
        .findProblems()
        .find((each) => each.text === text)
        ?.fix?.edits(editing.ground) ?? [];
    const added = edits.flatMap((edit) => (edit.type === 'add' ? edit.id : []));
    editing.commit(edits, added.length > 0 ? added : undefined);
  }

  return (
    <section class="editor-card problems" aria-label="Problems">
      <h3 aria-live="polite">{problems.length === 1 ? '1 problem' : `${problems.length} problems`}</h3>
      <div class="editor-scroll">
        {problems.slice(0, MOST_LISTED).map((problem, index) => (
          <div key={index} data-blocking={problem.isBlocking}>
            <button type="button" class="problem" onClick={() => goTo(problem)}>
              <Icon name="alert" />
              {problem.text}
            </button>
            {problem.fix && <Press label={problem.fix.label} onPress={() => mend(problem)} />}
          </div>
        ))}
      </div>
    </section>
  );
}
