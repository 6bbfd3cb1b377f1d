import type { Session } from '../app/session/session';
import { InputError } from '../formats/errors';
import { addScaled, toTriple, UP, type Triple } from '../math/vector';
import { TICK_SECONDS } from '../sim/game';
import { runOf } from '../sim/solution';
import { formatTime } from '../ui/text';
import { windowOf } from '../ui/window';
import { NO_PROGRESS } from '../world/progress';
import type { Editing } from './editing';
import { isTyping, letterOf, PLAY_KEY } from './keys';
import { isPlayer } from './model/things';

/** Metres above the surface that a player starts, clear of it. */
const CLEARANCE = 0.05;

/** Plays the level that is being edited, and makes a win from the start its proof. */
export class PlayTest {
  private readonly listening = new AbortController();

  constructor(
    private readonly editing: Editing,
    goBack: () => void,
  ) {
    const { canvas, modes } = editing.host;
    const onKey = (event: KeyboardEvent): void => {
      const isPlain = !event.repeat && !event.ctrlKey && !event.metaKey && !event.defaultPrevented && !isTyping(event);
      if (!isPlain || letterOf(event) !== PLAY_KEY || ['editing', 'loading'].includes(modes.top.screen)) return;
      // Otherwise the editor would take the same press to play again.
      event.preventDefault();
      goBack();
    };
    windowOf(canvas).addEventListener('keydown', onKey, { signal: this.listening.signal });
  }

  /** Throws an InputError if the level cannot be played as it is. Call inside the click or key press, for the pointer lock. */
  async start(fromPointer: boolean): Promise<void> {
    const { editing } = this;
    const { host, workspace, review, preview, draft } = editing;
    const at = fromPointer ? this.startAtPointer() : undefined;
    await editing.whenReady();
    const blocking = preview.fault || review.findProblems().find(({ isBlocking }) => isBlocking)?.text;
    if (blocking) throw new InputError(`This cannot be played yet: ${blocking}`);
    const { rules, geometries } = workspace.things;
    const level = review.state.proof === 'failed' ? { ...workspace.level, proof: undefined } : workspace.level;
    editing.gestures.forget();
    editing.trail.clear();
    this.say('');
    host.ui.update({ alert: '' });
    host.flow.play(
      { level, levelId: undefined, rules, geometries, draft },
      undefined,
      (session) => at && session.game.restartFrom(NO_PROGRESS, at),
    );
    host.flow.takeMouse();
  }

  /** Call after each of the player's ticks. */
  follow(session: Session): void {
    this.editing.trail.follow(session);
    if (session.game.world.events.some(({ type }) => type === 'won')) void this.prove(session);
  }

  close(): void {
    this.listening.abort();
  }

  private async prove({ recorder }: Session): Promise<void> {
    const { review } = this.editing;
    const run = runOf(recorder.replay());
    this.say(run ? 'Checking' : 'Only a win from the start proves it.');
    if (!run) return;
    const outcome = await review.offer(run);
    const time = formatTime(review.state.ticks * TICK_SECONDS);
    this.say(
      {
        proved: `Proved in ${time}. It is ready to share.`,
        slower: `Already proved, in ${time}.`,
        failed: 'That run does not win when it is played again.',
      }[outcome],
    );
  }

  private startAtPointer(): Triple | undefined {
    const { ground, workspace } = this.editing;
    const player = workspace.things.list.find(isPlayer);
    return player && toTriple(addScaled(ground, UP, player.box.half.y + CLEARANCE));
  }

  private say(outcome: string): void {
    if (!this.listening.signal.aborted) this.editing.host.ui.update({ testing: { key: PLAY_KEY, outcome } });
  }
}
