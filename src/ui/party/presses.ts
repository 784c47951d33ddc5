import { actorFrom } from "../../combat/actors";
import { tokenFrom } from "../../compat/documents";
import { notify } from "../../compat/i18n";
import { PARTY, sendToParty } from "../../party/send";
import { tend } from "../../party/tending";
import { extraFoeSlotsFor } from "../../rules/tact/dealing";
import { UNASSIGNED } from "../../rules/tact/fight";
import { foeSlotCount } from "../../rules/tact/slots";
import { sendRequest } from "../../socket/requests";
import { notifyResult, send } from "../../socket/send";
import { revealWave, setRole, toggleNearestFirst } from "../foe-roles";
import { bringIn } from "./latecomers";
import { deal, move, peersOf, reorder, setAvailability, untick } from "./moves";
import { type Board, dealtIn, isTicked, type Place, selectedOn } from "./places";
import { recruitsFor, shuffled } from "./recruits";

export interface Press {
  board: Board;
  button: HTMLElement;
  /** The seat and the character that the button belongs to, if any. */
  seat: string;
  place: Place | undefined;
}

const commandOn = ({ dataset }: HTMLElement): unknown => JSON.parse(dataset.command ?? "null");

const isPressed = (button: HTMLElement) => button.getAttribute("aria-pressed") === "true";

const valueOf = (button: HTMLElement, id: string) =>
  button.closest(".tact-page")?.querySelector<HTMLSelectElement>(`#${id}`)?.value ?? "";

const actorAt = ({ character, member }: Place) =>
  tokenFrom(character?.id ?? "")?.actor ?? actorFrom(member?.actor ?? "");

function findToken(place: Place): void {
  const token = tokenFrom(place.id) ?? actorAt(place)?.getActiveTokens()[0]?.document;
  const object = token && (game.user.isGM || !token.hidden) ? token.object : null;
  if (!object) return notify("info", "party.noToken", { name: place.member?.name ?? token?.name ?? "" });
  if (object.isOwner) object.control({ releaseOthers: true });
  void canvas.animatePan(object.center);
}

function chosenRecruits({ board, button }: Press): string[] {
  const actors = recruitsFor(board).find(({ id }) => id === valueOf(button, "tact-recruits"))?.actors ?? [];
  return isTicked(board.choices, "tact-shuffle") ? shuffled(actors) : actors;
}

const tickedActors = (board: Board) => selectedOn(board).flatMap(({ member }) => member?.actor ?? []);

const grantOf = ({ choices }: Board) => isTicked(choices, "tact-grant");

/** Gives ownership of a seat's unowned characters. For those on loan, it lasts only as long as the loan. */
async function grant({ board, button, seat }: Press): Promise<void> {
  const rows = [...(button.closest("[data-seat]")?.querySelectorAll<HTMLElement>("[data-unowned]") ?? [])];
  for (const loan of [false, true]) {
    const ids = rows.flatMap(({ dataset }) => ("lent" in dataset === loan && dataset.character) || []);
    const places = board.places.filter(({ id }) => ids.includes(id));
    await move(board, places, seat, undefined, { grant: true, loan });
  }
}

/** What each button on the board does, by its `data-press`. */
export const PRESSES: Partial<Record<string, (press: Press) => unknown>> = {
  tab: ({ board, button }) => (board.choices.tab = button.dataset.tab === "graveyard" ? "graveyard" : "party"),
  send: async ({ button, place }) =>
    notifyResult(await sendRequest(PARTY, PARTY, commandOn(button)), { character: place?.member?.actor }),
  find: ({ place }) => place && findToken(place),
  open({ place }) {
    const actor = place && actorAt(place);
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- A sheet may be an ApplicationV1, and both take `true`.
    if (actor?.testUserPermission(game.user, "LIMITED")) void actor.sheet?.render(true);
    else if (place) findToken(place);
  },
  shift({ board, button, place }) {
    const peers = place ? peersOf(board, place) : [];
    const before = peers[peers.findIndex((each) => each === place) + (button.dataset.step === "-1" ? -1 : 2)];
    return place && reorder(board, [place], before);
  },

  deal: ({ board }) => deal(board),
  dealRecruits(press) {
    const most = Number(valueOf(press.button, "tact-most")) || undefined;
    const { board } = press;
    return sendToParty({
      type: "deal",
      actors: chosenRecruits(press),
      seats: dealtIn(board),
      most,
      grant: grantOf(board),
    });
  },
  reserveRecruits: (press) => sendToParty({ type: "availability", actors: chosenRecruits(press), state: "reserve" }),
  replace: ({ board, seat }) => sendToParty({ type: "replace", seat, grant: grantOf(board) }),
  absent: ({ button, seat }) =>
    sendToParty(isPressed(button) ? { type: "present", seat } : { type: "absent", seat, lentTo: null }),
  moveHere: ({ board, seat }) => move(board, selectedOn(board), seat),
  giveBack: ({ board, button, place }) =>
    place && move(board, [place], button.dataset.home ?? "", undefined, { grant: false, loan: true }),
  grant,

  ready: ({ board }) => setAvailability(board, selectedOn(board), "ready"),
  reserve: ({ board }) => setAvailability(board, selectedOn(board), "reserve"),
  away: ({ board }) => setAvailability(board, selectedOn(board), "away"),
  unseat: ({ board }) => move(board, selectedOn(board), UNASSIGNED),
  async kill({ board }) {
    for (const actor of tickedActors(board)) await sendToParty({ type: "kill", actor });
    untick(board, selectedOn(board));
  },
  async remove({ board }) {
    if ((await sendToParty({ type: "remove", actors: tickedActors(board) })).ok) untick(board, selectedOn(board));
  },

  tend: ({ place }) => place?.member && tend(place.member.actor),
  async accept({ button }) {
    const inputs = [...(button.closest(".tact-item")?.querySelectorAll("input") ?? [])];
    const values = inputs.map(({ dataset, value }) => ({
      path: dataset.path,
      to: value.trim() === "" ? null : Number(value),
    }));
    notifyResult(await sendRequest(PARTY, PARTY, Object.assign({}, commandOn(button), { values })));
  },
  inherit: ({ button }) =>
    sendToParty({
      type: "inherit",
      actor: button.dataset.actor ?? "",
      heir: valueOf(button, button.dataset.heir ?? ""),
    }),
  async journal() {
    if ((await sendToParty({ type: "journal" })).ok) notify("info", "party.grave.saved");
  },

  async join({ board }) {
    const actors = selectedOn(board).flatMap(({ id, character }) => (character ? [] : id));
    const { ok } = await sendToParty({ type: "join", combat: board.encounter?.combat.id ?? "none", actors });
    if (ok) untick(board, selectedOn(board));
  },
  bringIn: ({ board, button }) => board.encounter && bringIn(board, board.encounter, valueOf(button, "tact-outside")),
  slots({ board: { encounter }, button }) {
    if (!encounter?.combat.id) return undefined;
    const extra = extraFoeSlotsFor(encounter.fight, foeSlotCount(encounter.fight) + Number(button.dataset.step));
    return send(encounter.combat.id, { type: "foeSlots", extra });
  },
  nearestFirst: toggleNearestFirst,
  releaseWave: ({ button }) => setRole("", button),
  revealWave: ({ board, button }) => revealWave(board.encounter?.combat.id ?? "", button),
  door: ({ board: { encounter }, button, place }) =>
    send(encounter?.combat.id ?? "none", {
      type: "giveDoor",
      character: place?.id ?? "",
      on: !isPressed(button),
    }),
};
