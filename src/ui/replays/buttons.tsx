import type { VNode } from 'preact';
import type { ViewProps } from '../state';
import { Button } from '../widgets/button';

/** For the pause menu. */
export function GhostButtons({ state: { ghost, hasRoute }, actions: { replays } }: ViewProps): VNode {
  return (
    <div class="button-pairs">
      {ghost?.kind === 'guide' && <Button label="Stop showing" small onPress={replays.dismissGhost} />}
      {ghost?.kind !== 'guide' && hasRoute && <Button label="Show me" small onPress={replays.showMe} />}
      <Button label="Watch replay" small onPress={replays.watch} />
      {ghost?.kind === 'rival' && <Button label="Stop racing" small onPress={replays.dismissGhost} />}
    </div>
  );
}
