import type {} from "fvtt-types/configuration";

/** Stored data is `unknown` on purpose: it is checked against a schema wherever it is read. */
declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: true;
  }

  interface SettingConfig {
    "tact.onByDefault": boolean;
    "tact.door": string;
    "tact.autoRoll": boolean;
    "tact.tradePlaces": boolean;
    "tact.bar": boolean;
    "tact.nearestFirst": boolean;
    "tact.morale": boolean;
    "tact.luck": boolean;
    "tact.seating": foundry.data.fields.ObjectField;
    "tact.endings": foundry.data.fields.ObjectField;
  }

  interface RequiredModules {
    tact: true;
  }

  interface ModuleConfig {
    tact: { api?: object };
  }

  interface FlagConfig {
    ActiveEffect: {
      tact: { paused?: unknown; bench?: unknown; carried?: unknown; bleeding?: unknown; heldClock?: unknown };
      core: { overlay?: unknown };
    };
    Actor: {
      tact: {
        orders?: unknown;
        lateHits?: unknown;
        luckOrder?: unknown;
        fearless?: unknown;
        alongside?: unknown;
        tactics?: unknown;
        receipt?: { id?: unknown };
      };
    };
    ChatMessage: { tact: { card?: unknown; tactics?: { key?: unknown }; deathOffer?: { actor?: unknown } } };
    Combat: { tact: { fight?: unknown; encounter?: unknown; tactics?: unknown } };
    Combatant: { tact: { tie?: { initiative?: unknown; place?: unknown }; copy?: unknown } };
    JournalEntryPage: { tact: { chronicle?: { checksum?: unknown } } };
    Scene: { tact: { zones?: unknown; scratch?: unknown } };
    Token: { tact: { moved?: unknown; lookalike?: unknown; foe?: unknown } };
  }
}
