import { messageOf } from '../formats/errors';
import type { Ui } from '../ui/mount';

/** Runs what the player asked for, and shows a refusal as an alert. False if it was refused, or gave false itself. */
export async function attempt(ui: Pick<Ui, 'update'>, action: () => Promise<unknown>): Promise<boolean> {
  try {
    return (await action()) !== false;
  } catch (error) {
    ui.update({ alert: messageOf(error) });
    return false;
  }
}
