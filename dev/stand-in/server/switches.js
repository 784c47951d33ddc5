/** What no public source settles, each with our best guess. Code that matters should pass both ways. */
export const SWITCHES = Object.freeze({
  /** A write's promise resolves before the caller's own `_onUpdate` and post-write hooks have run. */
  resolvesBeforeHooks: false,
  /** `updateX` hooks get the very diff object that `_onUpdate` got, so they see its edits. */
  hookSharesDiff: true,
  /** The documents of one batch share one options object in the pre-write steps. */
  batchSharesOptions: true,
  /** 14 only: cleaning before the pre-update steps already clamps a number to its field's `min` and `max`. */
  earlyCleaningClamps: true,
  /** A token bar calls `update` even when clamping leaves the value as it was. */
  barSendsUnchangedValue: true,
  /** Updating an unlinked token's actor also fires `updateToken`. */
  deltaFiresUpdateToken: false,
  /** A socket message reaches the sender's other tabs. */
  socketReachesOwnTabs: true,
  /** The server calls the function that is passed last to `emit`, for a package's own event too. */
  socketAcknowledges: true,
  /** 14 only: socket listeners get the sender's id. They always do on 13. */
  socketNamesSender: true,
  /** Players hold the QUERY_USER permission. */
  playersMayQuery: true,
  /** A Combatant's owner may write `defeated` and `system`. */
  ownersMayMarkDefeated: true,
  /** Core replaces a `combatTurn` option with its own whenever it reorders the turns. */
  coreOverwritesCombatTurn: false,
  /** Deleting a Combat calls `_onExit` for its combatants. */
  deletingCombatCallsExit: false,
  /** The turn marker moves by itself when the current Combatant's `tokenId` changes. */
  turnMarkerFollowsTokenId: false,
  /** A token that is teleported to another scene keeps its id there, if that id is free. */
  teleportKeepsTokenId: false,
});

export function chooseSwitches(chosen = {}) {
  for (const name of Object.keys(chosen)) {
    if (!(name in SWITCHES)) throw new Error(`Unknown switch "${name}". Known: ${Object.keys(SWITCHES).join(", ")}.`);
  }
  return { ...SWITCHES, ...chosen };
}
