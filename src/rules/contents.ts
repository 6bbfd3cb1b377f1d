/** What a game's levels have in them, as far as that decides which controls it shows. */
export interface Contents {
  /** For each kind of player, the machines whose component it has, in the rules' order. It is the last of them. */
  readonly players: readonly (readonly string[])[];
  readonly components: ReadonlySet<string>;
}
