import { findToken } from "../combat/lookup";
import { tokenFrom } from "../compat/documents";
import { isTag } from "../compat/elements";
import { localize } from "../compat/i18n";
import { GM_SEAT } from "../rules/tact/fight";
import { notifyResult } from "../socket/send";
import { luckOrderOf, partnerOf, saveLuckOrder } from "../storage/actor";
import { isFearless, saveFearless } from "../storage/foes";
import { system } from "../systems";
import { assignPartner, partnersFor } from "./assign-partner";
import { assignRole } from "./assign-role";
import { roleOptions } from "./foe-roles";
import { labelOf } from "./numbering";

// The character window's choices for levelled play. Each is a select, saved as it is changed.

type Token = TokenDocument.Implementation;

const LUCK_ORDERS = ["ask", "burn", "keep"] as const;

const field = (name: string, options: { value: string; label: string; selected: boolean }[]) => ({
  name,
  label: localize(`options.${name}.label`),
  hint: localize(`options.${name}.hint`),
  options,
});

function luckField(actor: Actor.Implementation) {
  const chosen = luckOrderOf(actor) ?? "ask";
  const option = (value: string) => ({ value, label: localize(`options.luck.${value}`), selected: value === chosen });
  return field("luck", LUCK_ORDERS.map(option));
}

function foeFields(token: Token) {
  const morale = ["checks", "never"].map((value) => {
    return { value, label: localize(`options.morale.${value}`), selected: isFearless(token) === (value === "never") };
  });
  return [field("role", roleOptions(token)), field("morale", morale)];
}

function partnerField(token: Token, actor: Actor.Implementation) {
  const character = findToken(token.uuid)?.character;
  const isChosen = (each: Token) =>
    character ? each.uuid === character.alongside : each.actor?.uuid === partnerOf(actor);
  const partners = partnersFor(token).map((each) => ({
    value: each.uuid,
    label: labelOf(each.uuid),
    selected: isChosen(each),
  }));
  partners.sort((a, b) => a.label.localeCompare(b.label));
  // A partner who has left the fight, or is on another scene, is listed so that the GM can part them.
  const isAway =
    (character ? character.alongside : partnerOf(actor)) !== undefined && !partners.some(({ selected }) => selected);
  const away = isAway ? [{ value: "away", label: localize("options.partner.away"), selected: true }] : [];
  return field("partner", [
    { value: "", label: localize("options.partner.none"), selected: false },
    ...away,
    ...partners,
  ]);
}

export function optionsFor(token: Token, actor: Actor.Implementation, seat: string | undefined) {
  const burnsLuck = game.settings.get("tact", "luck") && actor.isOwner && system().luck?.of(actor) !== undefined;
  const forGM = game.user.isGM ? [...(seat === GM_SEAT ? foeFields(token) : []), partnerField(token, actor)] : [];
  return { fields: [...(burnsLuck ? [luckField(actor)] : []), ...forGM] };
}

export async function saveOption(id: string, target: unknown): Promise<void> {
  const token = tokenFrom(id);
  if (!isTag(target, "select") || !token?.actor) return;
  const { name, value } = target;
  if (name === "luck") await saveLuckOrder(token.actor, value === "burn" || value === "keep" ? value : null);
  else if (name === "morale") await saveFearless(token, value === "never");
  else if (name === "role") notifyResult(await assignRole([id], JSON.parse(value)));
  else if (value !== "away") notifyResult(await assignPartner(id, value || null), { character: id });
}
