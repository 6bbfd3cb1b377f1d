export interface SavedEntity {
  serial: number;
  prefab: string;
  name?: string;
  /** By component. Fields at their defaults are left out. */
  components: Record<string, unknown>;
}
