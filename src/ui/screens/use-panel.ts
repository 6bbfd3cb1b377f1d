import { useState } from 'preact/hooks';

interface PanelState<Name> {
  open: Name | null;
  /** The panel last opened, whose button gets the focus back. */
  last: Name | null;
  show: (name: Name) => void;
  close: () => void;
}

/** Which of a screen's panels is standing in for its menu. */
export function usePanel<Name extends string>(): PanelState<Name> {
  const [panel, setPanel] = useState<{ open: Name | null; last: Name | null }>({ open: null, last: null });
  return {
    ...panel,
    show: (name) => setPanel({ open: name, last: name }),
    close: () => setPanel({ open: null, last: panel.last }),
  };
}
