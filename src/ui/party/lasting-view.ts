import { actorFrom } from "../../combat/actors";
import { bleedingText } from "../../aftermath/facts";
import { oddsText } from "../../chat/compose";
import { localize } from "../../compat/i18n";
import type { PartyCommand } from "../../rules/party/commands";
import { keepsAway, suggestionFor } from "../../rules/party/marks";
import { type Member, playerOf } from "../../rules/party/members";
import type { Mark } from "../../rules/party/party";
import { endings } from "../../storage/endings";
import { system } from "../../systems";
import { partySystem } from "../../systems/party";
import { keyOf } from "../windows/live-window";
import { luckPrompt } from "./luck";
import type { Board } from "./places";

/** A line under a character, for something that lasts until it is settled. */
interface Line {
  kind: string;
  icon: string;
  text: string;
  hint?: string;
  /** The fields of a fate's suggested change. */
  fields?: { id: string; path: string; label: string; value: string }[];
  buttons?: { press: string; name: string; label: string; command?: string }[];
}

const sends = (name: string, label: string, command: PartyCommand) => ({
  press: name === "accept" ? name : "send",
  name,
  label,
  command: JSON.stringify(command),
});

function woundLines(member: Member): Line[] {
  const { actor, name, sheet, record } = member;
  if (!sheet || sheet.fighting) return [];
  const { isGM, id } = game.user;
  const lines: Line[] = [];
  if (sheet.bleeding) {
    const [document, scoreName] = [actorFrom(actor), system().scoreName()];
    const isHealed = (sheet.hp ?? 0) > 0;
    lines.push({
      kind: "bleeding",
      icon: "fa-droplet",
      text: isHealed
        ? localize("aftermath.bleeding.healed")
        : bleedingText(document && system().bleedingLeft?.(document)),
      hint: !isHealed && sheet.rescueCost.length > 0 ? localize("aftermath.rescue.ahead", { scoreName }) : "",
      buttons: isGM ? [{ press: "tend", name: "tend", label: localize("aftermath.tend") }] : [],
    });
  }
  const count = record.wound?.owedRolls ?? 0;
  if (count > 0 && !record.wound?.failedRoll) {
    const roll = sends("roll", localize("button.roll.label"), { type: "roll", actor });
    const dismiss = sends("dismiss", localize("button.dismissRoll.label"), { type: "dismissRoll", actor });
    lines.push({
      kind: "roll",
      icon: "fa-dice-d20",
      text: localize(count === 1 ? "prompt.owesRoll" : "prompt.owesRolls", { count, name }),
      hint: oddsText(sheet.score ?? 0),
      buttons: isGM ? [roll, dismiss] : playerOf(member) === id ? [roll] : [],
    });
  }
  return lines;
}

function luckLines({ world }: Board, member: Member): Line[] {
  if (!member.record.wound?.failedRoll) return [];
  const prompt = luckPrompt(world, member);
  const buttons = (["burnLuck", "acceptDeath", "dismissRoll"] as const).flatMap((type) => {
    const offered = prompt?.buttons.find(({ name }) => name === type);
    return offered ? sends(type, offered.label, { type, actor: member.actor }) : [];
  });
  return [{ kind: "luck", icon: "fa-clover", text: prompt?.text ?? localize("luck.awaited"), buttons }];
}

function fieldName(kind: Mark["kind"], path: string): string {
  const injury = partySystem().fates[kind ?? ""]?.find((each) => each.path === path);
  if (!injury) return path.slice(path.lastIndexOf(".") + 1);
  const scoreName = localize(`party.ability.${injury.ability}`);
  return localize(`aftermath.field.${path.endsWith("max") ? "maxScore" : "score"}`, { scoreName });
}

function markLine({ choices }: Board, member: Member, mark: Mark): Line {
  const { aftermath, note, kind, words } = mark;
  const key = { actor: member.actor, aftermath, note };
  const line = {
    kind: `${note === null ? "fate" : `note${note}`}-${aftermath}`,
    icon: note === null ? "fa-flag" : "fa-note-sticky",
    text: [kind && localize(`fate.${kind}.name`), words].filter(Boolean).join(": "),
    hint: kind ? localize(`fate.${kind}.text`) : "",
  };
  if (!game.user.isGM) return line;
  const fields = suggestionFor(member, mark).map(({ path, from, to }) => {
    const id = `tact-change-${keyOf(`${member.actor}.${line.kind}.${path}`)}`;
    return { id, path, label: `${fieldName(kind, path)} ${from} →`, value: choices.fields.get(id) ?? String(to) };
  });
  const accept = sends("accept", localize("party.accept"), { type: "acceptFate", ...key, values: [] });
  const clear = sends("clear", localize(keepsAway(mark) ? "party.bringBack" : "party.clear"), {
    type: "clearMark",
    ...key,
  });
  return { ...line, fields, buttons: fields.length > 0 ? [accept, clear] : [clear] };
}

/** As on the summary card, the table reads a fate once the GM has closed its Aftermath. */
const isRevealed = ({ aftermath }: Mark) => endings().aftermaths.find(({ id }) => id === aftermath)?.reviewed !== false;

export function lastingOf(board: Board, member: Member): Line[] {
  const { actor, record, state, seat } = member;
  const { isGM, id } = game.user;
  if (state === "gone") {
    const buttons = isGM ? [sends("remove", localize("party.remove"), { type: "remove", actors: [actor] })] : [];
    return [{ kind: "gone", icon: "fa-circle-question", text: localize("party.gone"), buttons }];
  }
  const readsNotes = isGM || playerOf(member) === id;
  const marks = (record.marks ?? []).filter(
    (mark) => !mark.cleared && (mark.note === null ? isGM || isRevealed(mark) : readsNotes),
  );
  const lostPlayer = seat === null && !!record.known?.seat && !board.world.players.has(record.known.seat);
  return [
    ...(lostPlayer ? [{ kind: "left", icon: "fa-user-slash", text: localize("party.playerLeft") }] : []),
    ...woundLines(member),
    ...luckLines(board, member),
    ...marks.map((mark) => markLine(board, member, mark)),
    ...(record.note && readsNotes ? [{ kind: "note", icon: "fa-note-sticky", text: record.note }] : []),
  ];
}
