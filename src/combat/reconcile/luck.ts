import type { Step } from "../../rules/tact/steps";
import { system } from "../../systems";

/** R41. With `fresh`, a value that changed while the decision was being saved takes both changes. */
export async function changeLuck(actor: Actor.Implementation, { from, to }: Step & { kind: "luck" }, fresh: boolean) {
  const { luck } = system();
  const now = luck?.of(actor)?.points;
  const by = now !== undefined && (fresh || now === from) ? Math.max(-now, to - from) : 0;
  if (by !== 0) await luck?.change(actor, by);
}

export async function changeFleetingLuck(steps: readonly Step[], fresh: boolean): Promise<void> {
  const { luck } = system();
  for (const step of steps.filter((each) => each.kind === "fleetingLuck")) {
    const [user, now] = [game.users.get(step.user), luck?.fleeting()[step.user]];
    if (!user || now === undefined || !(fresh || now === step.from)) continue;
    await luck?.setFleeting(user, Math.max(0, now + step.to - step.from));
  }
}
