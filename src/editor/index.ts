import { h } from 'preact';
import type { Editor, EditorHost } from '../app/editing/editor-link';
import { EditorController } from './controller';
import { EditorScreen } from './ui/screen';
import { newLayout } from './ui/layout';

export function makeEditor(host: EditorHost): Editor {
  const [controller, layout] = [new EditorController(host), newLayout()];
  host.ui.update({ Editor: () => h(EditorScreen, { controller, layout }) });
  return controller;
}
