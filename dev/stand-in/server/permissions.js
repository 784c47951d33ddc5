import { DOCUMENT_OWNERSHIP_LEVELS, roleMay, USER_ROLES } from "../client/constants.js";
import { actorOfToken } from "../client/store.js";

const byId = (list, id) => list?.find(({ _id }) => _id === id);
const only = (changes, keys) => Object.keys(changes).every((key) => key === "_id" || keys.includes(key));

function owns(user, source) {
  const level = source?.ownership?.[user._id] ?? source?.ownership?.default;
  return level === DOCUMENT_OWNERSHIP_LEVELS.OWNER;
}

function ownsCombatant({ world: { data }, user, source, ancestors: [combat] }) {
  const token = byId(byId(data.Scene, source.sceneId ?? combat.scene)?.tokens, source.tokenId);
  return owns(user, token ? actorOfToken(data, token) : byId(data.Actor, source.actorId));
}

/** The outermost ancestor with owners, other than the scene above an unlinked token's actor. */
const ownsParent = ({ user, ancestors }) =>
  owns(
    user,
    ancestors.find(({ ownership, tokens }) => ownership && !tokens),
  );

const ownedType = (createPermission) => (write) => {
  const { user, action, source, changes } = write;
  if (action === "create") return roleMay(user, createPermission);
  return owns(user, source) && !("ownership" in changes);
};

/** What a player may write. A type that is not listed is for GMs alone. */
const PLAYER_RULES = {
  ActiveEffect: ownsParent,
  Actor: (write) => write.action !== "delete" && ownedType("ACTOR_CREATE")(write),
  ChatMessage: ({ user, source }) => source.author === user._id,
  Combat: ({ action, changes }) => action === "update" && only(changes, ["round", "turn"]),
  Combatant(write) {
    const keys = ["initiative", "flags", ...(write.world.switches.ownersMayMarkDefeated ? ["defeated", "system"] : [])];
    return ownsCombatant(write) && (write.action !== "update" || only(write.changes, keys));
  },
  Item: (write) => (write.ancestors.length ? ownsParent(write) : ownedType("ITEM_CREATE")(write)),
  JournalEntry: ownedType("JOURNAL_CREATE"),
  JournalEntryPage: ownsParent,
  Macro: ownedType("MACRO_SCRIPT"),
  Setting: ({ user, source }) => source.user === user._id,
  TableResult: ownsParent,
  Token({ world, user, action, source }) {
    if (action !== "update" && !roleMay(user, `TOKEN_${action.toUpperCase()}`)) return false;
    return owns(user, actorOfToken(world.data, source));
  },
  User: ({ user, action, source, changes }) =>
    action === "update" && source._id === user._id && !("role" in changes || "permissions" in changes),
};

export function mayWrite(write) {
  return write.user.role >= USER_ROLES.ASSISTANT || (PLAYER_RULES[write.type]?.(write) ?? false);
}
