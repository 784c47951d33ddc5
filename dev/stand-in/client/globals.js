import { Canvas, TokenLayer } from "./canvas/canvas.js";
import { Container, loadTexture, Sprite, Texture } from "./canvas/pixi.js";
import { Token } from "./canvas/token.js";
import { Collection } from "./collection.js";
import { createConfig } from "./config.js";
import { createConstants } from "./constants.js";
import * as documentFields from "./data/document-fields.js";
import * as fields from "./data/fields.js";
import { DataModel, TypeDataModel } from "./data/model.js";
import { DELETE, ForcedDeletion, ForcedReplacement } from "./data/operators.js";
import { Roll } from "./dice/roll.js";
import { TERMS } from "./dice/terms.js";
import { Actor, Item } from "./documents/actor.js";
import { applyVisibility, ChatMessage } from "./documents/chat-message.js";
import { CompendiumCollection, WORLD_COLLECTIONS } from "./documents/collections.js";
import { Combat } from "./documents/combat.js";
import { Combatant, CombatantGroup } from "./documents/combatant.js";
import { Document } from "./documents/document.js";
import { ActiveEffect as ActiveEffect13 } from "./documents/effect-13.js";
import { ActiveEffect as ActiveEffect14 } from "./documents/effect-14.js";
import * as library from "./documents/library.js";
import { modifyBatch } from "./documents/requests.js";
import * as scene from "./documents/scene.js";
import { PrototypeToken, TokenDocument } from "./documents/token.js";
import { User } from "./documents/user.js";
import { fromUuid, fromUuidSync } from "./documents/uuid.js";
import { Game } from "./game.js";
import { Hooks } from "./hooks.js";
import { extendPrimitives } from "./primitives.js";
import { Setting } from "./settings.js";
import * as utils from "./utils.js";

function addVersion14() {
  Object.assign(globalThis, {
    _del: DELETE,
    _replace: ForcedReplacement.create,
    _loc: (...args) => game.i18n.localize(...args),
  });
  foundry.data.operators = { ForcedDeletion, ForcedReplacement };
  foundry.documents.modifyBatch = modifyBatch;
  foundry.utils.equals = utils.objectsEqual;
  ChatMessage.applyMode = applyVisibility;
  ChatMessage.prototype.applyMode = function (mode) {
    this.updateSource(applyVisibility({ whisper: this.whisper }, mode));
  };
}

export function installGlobals(version) {
  extendPrimitives();
  const ActiveEffect = version >= 14 ? ActiveEffect14 : ActiveEffect13;
  const documents = {
    ActiveEffect,
    Actor,
    ChatMessage,
    Combat,
    Combatant,
    CombatantGroup,
    Item,
    Setting,
    TokenDocument,
    User,
    ...library,
    ...scene,
  };
  const collections = Object.fromEntries(WORLD_COLLECTIONS.map(([, name, cls]) => [name, cls]));
  const { classOf: getDocumentClass, ...moreFields } = documentFields;
  const CONST = createConstants(version);
  const lookUps = { fromUuid, fromUuidSync, getDocumentClass };
  const foundry = {
    CONST,
    abstract: { DataModel, Document, TypeDataModel },
    canvas: {
      layers: { TokenLayer, NotesLayer: { TOGGLE_SETTING: "notesDisplayToggle" } },
      placeables: { Token },
      loadTexture,
    },
    data: { fields: { ...fields, ...moreFields }, PrototypeToken },
    dice: { Roll, terms: TERMS },
    documents: { ...documents, collections: { ...collections, CompendiumCollection } },
    helpers: {
      Hooks,
      interaction: { KeyboardManager: { MODIFIER_KEYS: { CONTROL: "Control", SHIFT: "Shift", ALT: "Alt" } } },
    },
    utils: { ...utils, ...lookUps, Collection },
  };
  const CONFIG = createConfig(version, Object.values(documents));
  Object.assign(globalThis, documents, lookUps, {
    foundry,
    CONST,
    CONFIG,
    Hooks,
    Roll,
    Collection,
    PIXI: { Container, Sprite, Texture },
    ui: {},
    canvas: new Canvas(),
  });
  globalThis.game = new Game();
  if (version >= 14) addVersion14();
}
