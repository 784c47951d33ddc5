import type { Offer, Rider } from "../data/encounter";
import type { Status } from "../data/status";
import type { Action } from "../data/words";
import type { Roll } from "../roll";
import type { Outcome } from "./outcome";

export type TacticsEvent =
  | { type: "roundStarted"; round: number; escalation: number }
  | { type: "roundEnded"; round: number }
  | { type: "turnStarted" | "turnEnded"; character: string; slot: string; round: number }
  | { type: "acted" | "freeActionGranted"; character: string; action: Action }
  | { type: "powerRolled" | "powerApplied"; outcome: Outcome }
  | { type: "rollDismissed"; roll: number }
  | { type: "rolled"; character: string; for: Action; roll: Roll; needed: number | null }
  | { type: "harmed"; character: string; by: string | null; harm: number; endurance: number; health: number }
  | { type: "staggered" | "defeated" | "revived" | "complicationGained"; character: string }
  | { type: "restored"; character: string; restores: string; amount: number; powers?: string[] }
  | { type: "moved"; character: string; from: string | null; to: string | null }
  | { type: "entryFailed"; character: string; zone: string }
  | { type: "riderAdded" | "riderEnded"; character: string; rider: Rider }
  | { type: "riderTooLate"; character: string; status: Status; source: string | null }
  | { type: "limitReached"; character: string; of: "rolls" | "offers" | "complications"; limit: number }
  | { type: "reactionOffered"; offer: Offer };
