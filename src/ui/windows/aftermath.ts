import { warnOfBleeding } from "../../aftermath/reminder";
import { unsettledIn } from "../../aftermath/retention";
import type { AftermathCommand } from "../../referee/aftermath";
import { sendRequest } from "../../socket/requests";
import { notifyResult } from "../../socket/send";
import { endings, findAftermath, readEndings } from "../../storage/endings";
import { isTag } from "../../compat/elements";
import { notify, localize } from "../../compat/i18n";
import { FATES } from "../../rules/tact/fates";
import { sendToParty } from "../../party/send";
import { experienceView } from "../party/experience-view";
import { aftermathView } from "./aftermath-view";
import { LiveWindow } from "./live-window";

/** Stops at the first refusal. */
async function sendAll(id: string, ...commands: AftermathCommand[]): Promise<boolean> {
  for (const command of commands)
    if (!notifyResult(await sendRequest("aftermath", id, command), command).ok) return false;
  return true;
}

class TactAftermath extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    ...LiveWindow.DEFAULT_OPTIONS,
    id: "tact-aftermath",
    window: { title: "TACT.aftermath.title", icon: "fa-solid fa-kit-medical", resizable: true },
    position: { width: 740, height: 680 },
  };

  static override PARTS = {
    aftermath: {
      template: "modules/tact/templates/windows/aftermath.hbs",
      templates: ["modules/tact/templates/party/experience.hbs"],
      scrollable: [".tact-scroll"],
    },
  };

  shownId = "";

  /** Every Aftermath that has been shown since the window opened. */
  readonly #seen = new Set<string>();

  /** The experience that the GM has typed, by Aftermath, in place of the foes' shared worth. */
  readonly #shares = new Map<string, string>();

  protected describe(): object {
    const stored = readEndings();
    if (stored.state === "unreadable")
      return { notice: localize(`refusal.${stored.reason}`, { detail: stored.detail }) };
    const { aftermaths } = endings();
    const shown = findAftermath(this.shownId) ?? aftermaths.at(-1);
    this.shownId = shown?.id ?? "";
    this.#seen.add(this.shownId);
    if (!shown) return { notice: localize("aftermath.none") };
    return { ...aftermathView(shown, aftermaths), experience: experienceView(shown, this.#shares.get(shown.id)) };
  }

  protected async onPress(name: string, { dataset }: HTMLElement): Promise<void> {
    if (name === "defaults") await sendAll(this.shownId, { type: "tend" }, { type: "rollFate" });
    else if (name === "tendAll") await sendAll(this.shownId, { type: "tend" });
    else if (name === "takeBackAward") await sendToParty({ type: name, aftermath: this.shownId });
    else if (name === "award") {
      const amount = dataset.amount ?? this.element.querySelector<HTMLInputElement>("#tact-share")?.value;
      await sendToParty({ type: name, aftermath: this.shownId, amount: Number(amount) });
    } else if (name === "finish") {
      if (!(await sendAll(this.shownId, { type: "chronicle" }))) return;
      notify("info", "aftermath.saved");
      await this.close();
    } else {
      const command: unknown = JSON.parse(dataset.command ?? "null");
      notifyResult(await sendRequest("aftermath", this.shownId, command), command);
    }
  }

  protected async onChange(field: HTMLInputElement | HTMLSelectElement): Promise<void> {
    const { value } = field;
    const character = field.closest<HTMLElement>("[data-character]")?.dataset.character;
    if (field.id === "tact-share") this.#shares.set(this.shownId, value);
    else if (!character) this.shownId = value;
    else if (isTag(field, "input")) await sendAll(this.shownId, { type: "wordFate", character, words: value });
    else
      await sendAll(this.shownId, { type: "pickFate", character, kind: FATES.find((fate) => fate === value) ?? null });
  }

  protected override _onClose(...args: Parameters<LiveWindow["_onClose"]>): void {
    super._onClose(...args);
    warnOfBleeding();
    for (const id of this.#seen) {
      if (findAftermath(id)?.reviewed === false) void sendAll(id, { type: "reviewed" });
    }
    this.#seen.clear();
  }
}

const aftermath = new TactAftermath();

export async function openAftermath(id?: string): Promise<void> {
  if (id !== undefined && readEndings().state !== "unreadable" && !findAftermath(id)) {
    notify("warn", "refusal.noAftermath");
    return;
  }
  aftermath.shownId = id ?? "";
  await aftermath.render({ force: true });
  aftermath.takeFocus();
}

/**
 * Opens the latest Aftermath if it is unsettled and no GM has closed it.
 * Otherwise, with `remind`, warns of bleeding.
 */
export async function offerAftermath({ remind }: { remind: boolean }): Promise<void> {
  const latest = endings().aftermaths.at(-1);
  if (!latest || latest.pending) return;
  if (!latest.reviewed && unsettledIn(latest).length > 0) await openAftermath(latest.id);
  else if (remind) warnOfBleeding();
}
