import { InputError } from '../../formats/errors';
import type { Picked } from './picked';

const MOST_FILES = 2000;
const SKIPPED_FOLDERS = /^(?:\.|node_modules$)/;

export function pickedFrom(files: readonly File[]): Picked[] {
  return files.map((file) => ({ path: file.name, file }));
}

async function gather(entry: FileSystemEntry, found: Picked[]): Promise<void> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    if (found.push({ path: entry.fullPath.slice(1), file }) > MOST_FILES)
      throw new InputError(`That is more than ${MOST_FILES} files; drop just the level and its models.`);
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    // A folder is listed a batch at a time.
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return;
    for (const each of batch) if (!SKIPPED_FOLDERS.test(each.name)) await gather(each, found);
  }
}

/** Has to start inside the event, after which a browser empties what was dropped. */
function listDropped(transfer: DataTransfer): () => Promise<Picked[]> {
  const loose = pickedFrom([...transfer.files]);
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return async () => {
    if (!entries.some(({ isDirectory }) => isDirectory)) return loose;
    const found: Picked[] = [];
    for (const entry of entries) await gather(entry, found);
    return found;
  };
}

export interface DropSink {
  onHover(hovering: boolean): void;
  onDrop(list: () => Promise<Picked[]>): void;
}

/** Takes the files and folders that are dropped on `target`, which a browser would otherwise leave the game to show. */
export function listenToDrops(target: HTMLElement, sink: DropSink): void {
  const listen = (type: 'dragover' | 'dragleave' | 'drop', act: (transfer: DataTransfer) => void): void => {
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      sink.onHover(type === 'dragover');
      act(event.dataTransfer);
    };
    target.addEventListener(type, onDrag);
  };
  listen('dragover', (transfer) => (transfer.dropEffect = 'copy'));
  listen('dragleave', () => undefined);
  listen('drop', (transfer) => sink.onDrop(listDropped(transfer)));
}
