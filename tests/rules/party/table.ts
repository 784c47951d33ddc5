import type { PartyCommand } from "../../../src/rules/party/commands";
import { findMember, membersOf, onPoint, playerOf } from "../../../src/rules/party/members";
import { NO_PARTY, type Party } from "../../../src/rules/party/party";
import { caughtUp, playParty } from "../../../src/rules/party/play";
import type { PastFight, Sheet, World } from "../../../src/rules/party/world";
import type { Write } from "../../../src/rules/party/writes";
import type { Entry } from "../../../src/rules/tact/entries";
import type { FightEvent } from "../../../src/rules/tact/events";

export const id = (name: string) => `Actor.${name}`;
export const ids = (...names: string[]) => names.map(id);

const DEATH = { how: "other", by: "", place: "Keep", at: 0 } as const;

const sheetFor = (name: string, owner: string | undefined): Sheet => ({
  ...{ name, img: "", occupation: "Farmer", hp: 4, maxHp: 4, score: 11, level: 0 },
  claims: { given: null, assignedTo: [], owners: [], ally: true },
  ownership: owner ? { [owner]: 3 } : {},
  luck: { points: 5, worth: 1, shares: false },
  experience: { path: "xp", value: 0, next: 10 },
  ...{ death: null, bleeding: false, fighting: false, rescueCost: [], doorCost: [], items: [], coins: [] },
  suggestions: { maimed: [{ path: "agility", from: 10, to: 9 }] },
});

export const entry = (name: string, more: Partial<Entry> = {}): Entry => ({
  ...{ character: name, actor: id(name), name, img: "", seat: "ann", secret: false, standing: "passive" },
  ...{ hp: 4, maxHp: 4, conditions: [], loss: null, bleeding: null, rescue: null },
  fate: { kind: null, die: null, words: "" },
  ...more,
});

/** A party and a small model of the world, which applies each decision's writes as the referee would. */
export class Table {
  party: Party = NO_PARTY;
  sheets = new Map<string, Sheet>();
  players = new Map(["ann", "bob", "cat"].map((name) => [name, { name, online: true }]));
  aftermaths: PastFight[] = [];
  options: World["options"] = { door: "everyone", autoRoll: false, doorBetweenFights: true };
  fleetingLuck: Record<string, number> = {};
  writes: Write[] = [];
  events: FightEvent[] = [];

  /** Ann owns a1 to a3 and Bob owns b1 and b2. Nobody owns p1 to p4. */
  constructor() {
    for (const name of "a1 a2 a3 b1 b2 p1 p2 p3 p4".split(" ")) {
      this.sheets.set(id(name), sheetFor(name, { a: "ann", b: "bob" }[name.charAt(0)]));
    }
  }

  get world(): World {
    const read = (sheet: Sheet): Sheet => {
      const owners = [...this.players.keys()].filter((user) => sheet.ownership[user] === 3);
      const cost = [{ path: "score", from: sheet.score ?? 0, to: (sheet.score ?? 0) - 1 }];
      return { ...sheet, claims: { ...sheet.claims, owners }, rescueCost: cost, doorCost: cost };
    };
    const sheets = new Map([...this.sheets].map(([actor, sheet]) => [actor, read(sheet)]));
    const { players, aftermaths, options, fleetingLuck } = this;
    return {
      sheets,
      players,
      aftermaths,
      options,
      fleetingLuck,
      hpPath: "hp",
      here: { place: "Keep", at: 0 },
      newId: "new",
    };
  }

  get view() {
    return caughtUp({ party: this.party, world: this.world });
  }

  sheet(name: string): Sheet {
    const sheet = this.sheets.get(id(name));
    if (!sheet) throw new Error(`${name} has no sheet.`);
    return sheet;
  }

  die(name: string): void {
    this.sheet(name).death = DEATH;
  }

  /** Gives the reason if it is refused. */
  play(command: PartyCommand, { by = "gm", dice = [] as number[] } = {}): string | undefined {
    const outcome = playParty(
      { party: this.party, world: this.world },
      command,
      { userId: by, isGM: by === "gm" },
      dice,
    );
    if (outcome.kind !== "made") return outcome.kind === "refused" ? outcome.reason : outcome.kind;
    ({ party: this.party, writes: this.writes, events: this.events } = outcome);
    for (const write of outcome.writes) this.#apply(write);
    return undefined;
  }

  /** The two decisions that the referee makes after each command while anyone has a wound. */
  settle(): void {
    for (let step = 0; step < 2; step += 1) this.play({ type: "sync" }, { dice: Array<number>(100).fill(2) });
  }

  #apply(write: Write): void {
    const sheet = this.sheets.get("actor" in write ? write.actor : "character" in write ? write.character : "");
    if (!sheet) return;
    if (write.kind === "bleed" || write.kind === "stopBleeding") sheet.bleeding = write.kind === "bleed";
    else if (write.kind === "die") Object.assign(sheet, { death: DEATH, bleeding: false });
    else if (write.kind === "luck" && sheet.luck) sheet.luck = { ...sheet.luck, points: write.to };
    else if (write.kind === "charge") sheet.score = write.changes[0]?.to ?? null;
    else if (write.kind === "inherit") Object.assign(sheet, { items: [], coins: [] });
    else if (write.kind === "ownership") {
      const others = Object.entries(sheet.ownership).filter(([user]) => user !== write.user);
      sheet.ownership = Object.fromEntries(write.level === null ? others : [...others, [write.user, write.level]]);
    } else if (write.kind === "add") {
      for (const { path, by } of write.amounts) {
        if (path === "hp") sheet.hp = (sheet.hp ?? 0) + by;
        if (path === "xp" && sheet.experience) sheet.experience.value += by;
      }
    }
  }

  member = (name: string) => findMember(this.view, id(name));
  state = (name: string) => this.member(name)?.state;
  roster = (seat: string | null) => membersOf(this.view).flatMap((each) => (each.seat === seat ? each.name : []));
  runBy = (user: string) => membersOf(this.view).flatMap((each) => (playerOf(each) === user ? each.name : []));
  onPoint = () => onPoint(membersOf(this.view)).map(({ name }) => name);

  /** Who would enter a fight. */
  marchers(): string[] {
    this.play({ type: "startFight", combat: "c", scene: "s", foes: [], also: [] });
    const start = this.writes.at(-1);
    return start?.kind === "startFight" ? start.actors.map((actor) => actor.slice("Actor.".length)).sort() : [];
  }
}
