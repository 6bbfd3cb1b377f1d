import type { VNode } from 'preact';
import type { ViewProps } from '../state';
import { Button } from '../widgets/button';

interface WayOutProps extends ViewProps {
  /** What it says of the map of trials, and of the title screen. */
  labels: readonly [map: string, title: string];
  small?: boolean;
}

/** The button that leaves a level, for wherever it was chosen. */
export function WayOut({ state, actions, labels: [map, title], small }: WayOutProps): VNode {
  if (state.testing) return <Button label="Back to building" small={small} onPress={actions.editor.resume} />;
  if (state.trial) return <Button label={map} small={small} onPress={actions.campaign.openMap} />;
  return <Button label={title} small={small} onPress={actions.quitToTitle} />;
}
