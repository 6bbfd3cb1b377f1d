import type { VNode } from 'preact';
import type { ViewProps } from '../state';
import { Button } from '../widgets/button';
import { FileButton } from '../widgets/file-button';
import { Panel } from '../widgets/panel';

export function BackupPanel({ actions: { campaign }, onClose }: ViewProps & { onClose: () => void }): VNode {
  return (
    <Panel title="Backup" onClose={onClose}>
      <p class="backup-note">
        One file holds your progress, best runs, settings, levels and quick saves. Importing it keeps whichever times
        are better.
      </p>
      <div class="button-pairs">
        <Button label="Export" small onPress={campaign.exportAll} />
        <FileButton label="Import" onFiles={([file]) => campaign.importAll(file)} />
      </div>
    </Panel>
  );
}
