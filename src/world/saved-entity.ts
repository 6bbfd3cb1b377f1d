export interface SavedEntity {
  serial: number;
  prefab: string;
  name?: string;
  /** The `model.hide` that its solid was shaped with, if a system has since written another. */
  shapedHiding?: readonly string[];
  /** By component. Fields at their defaults are left out. */
  components: Record<string, unknown>;
}
