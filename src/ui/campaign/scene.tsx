import type { VNode } from 'preact';
import type { ViewProps } from '../state';
import { Button } from '../widgets/button';
import { Menu } from '../widgets/menu';
import './scene.css';

/** Between two chapters: a letterbox and one line. Any key, click or tap skips it. */
export function SceneScreen({ state, actions: { campaign } }: ViewProps): VNode {
  function skipOnKey({ repeat }: KeyboardEvent): boolean {
    if (!repeat) campaign.skipScene();
    return true;
  }

  return (
    <div class="screen scene-screen" onClick={campaign.skipScene}>
      <Menu label={`Between ${state.words.level}s`} class="scene-bar" onKey={skipOnKey}>
        <p role="status">{state.sceneLine}</p>
        <Button label="Skip" small focused onPress={campaign.skipScene} />
      </Menu>
    </div>
  );
}
