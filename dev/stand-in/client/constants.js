const numbered = (first, ...names) => Object.freeze(Object.fromEntries(names.map((name, i) => [name, first + i])));

export const USER_ROLES = numbered(0, "NONE", "PLAYER", "TRUSTED", "ASSISTANT", "GAMEMASTER");
export const DOCUMENT_OWNERSHIP_LEVELS = numbered(-1, "INHERIT", "NONE", "LIMITED", "OBSERVER", "OWNER");
export const ACTIVE_EFFECT_MODES = numbered(0, "CUSTOM", "MULTIPLY", "ADD", "DOWNGRADE", "UPGRADE", "OVERRIDE");

const LOWEST_ROLE = {
  ...{ ACTOR_CREATE: 3, FILES_BROWSE: 2, FILES_UPLOAD: 3, ITEM_CREATE: 3, JOURNAL_CREATE: 2, MACRO_SCRIPT: 1 },
  ...{ MESSAGE_WHISPER: 1, PING_CANVAS: 1, QUERY_USER: 1, SETTINGS_MODIFY: 3, TOKEN_CONFIGURE: 2, TOKEN_CREATE: 3 },
  TOKEN_DELETE: 3,
};

export function roleMay(user, permission, switches) {
  if (!(permission in LOWEST_ROLE)) throw new Error(`The stand-in does not model the permission "${permission}".`);
  const lowest = permission === "QUERY_USER" && !switches.playersMayQuery ? 3 : LOWEST_ROLE[permission];
  return user.permissions?.[permission] ?? user.role >= lowest;
}

export const createConstants = (version) => ({
  ACTIVE_EFFECT_MODES,
  BASE_DOCUMENT_TYPE: "base",
  CHAT_MESSAGE_STYLES: numbered(0, "OTHER", "OOC", "IC", "EMOTE"),
  DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
  DICE_ROLL_MODES: { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" },
  DOCUMENT_OWNERSHIP_LEVELS,
  GRID_TYPES: numbered(0, "GRIDLESS", "SQUARE", "HEXODDR", "HEXEVENR", "HEXODDQ", "HEXEVENQ"),
  JOURNAL_ENTRY_PAGE_FORMATS: numbered(1, "HTML", "MARKDOWN"),
  KEYBINDING_PRECEDENCE: numbered(0, "PRIORITY", "NORMAL", "DEFERRED"),
  MACRO_TYPES: { SCRIPT: "script", CHAT: "chat" },
  REGION_VISIBILITY: numbered(0, "LAYER", "GAMEMASTER", "ALWAYS"),
  SORT_INTEGER_DENSITY: 100_000,
  TABLE_RESULT_TYPES: { TEXT: "text", DOCUMENT: "document" },
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  TOKEN_DISPOSITIONS: numbered(-2, "SECRET", "HOSTILE", "NEUTRAL", "FRIENDLY"),
  USER_ROLES,
  WALL_DOOR_STATES: numbered(0, "CLOSED", "OPEN", "LOCKED"),
  WALL_DOOR_TYPES: numbered(0, "NONE", "DOOR", "SECRET"),
  WALL_MOVEMENT_TYPES: { NONE: 0, NORMAL: 20 },
  WORLD_DOCUMENT_TYPES: [
    "Actor",
    "ChatMessage",
    "Combat",
    "Folder",
    "Item",
    "JournalEntry",
    "Macro",
    "RollTable",
    "Scene",
    "Setting",
    "User",
  ],
  ...(version >= 14 && { ACTIVE_EFFECT_SHOW_ICON: numbered(0, "NEVER", "CONDITIONAL", "ALWAYS") }),
});
