import { isActive } from "../rules/tact/standing";
import { fights } from "./lookup";

/** How long the GM's selected and targeted tokens count as one area, after a hit on one of them. */
const MARKED_AREA_MS = 2000;

/** Hits that this client is dealing one after another. */
interface Area {
  /** Whoever stepped in because of them. */
  replacements: Set<string>;
  /** The tokens that were selected or targeted when the first was dealt. */
  marked: Set<string>;
  hitsUnderWay: number;
  /** No other task has run since the last hit, so the next comes from the same loop. */
  inLoop: boolean;
  endedAt: number;
}

let area: Area | undefined;

const activeCharacters = () =>
  fights().flatMap(({ fight }) => fight.characters.flatMap((each) => (isActive(fight, each) ? each.id : [])));

function areaOf(character: string): Area | undefined {
  if (!area || area.hitsUnderWay > 0 || area.inLoop) return area;
  return area.marked.has(character) && Date.now() - area.endedAt < MARKED_AREA_MS ? area : undefined;
}

/** R16: whether this character was on the bench when the area that is being damaged was declared. */
export const steppedInDuringArea = (character: string) => areaOf(character)?.replacements.has(character) === true;

/** Deals one hit, and notes who steps in because of it. */
export async function inArea<Result>(character: string, deal: () => Promise<Result>): Promise<Result> {
  const marked = [...game.user.targets, ...(canvas.tokens?.controlled ?? [])].map(({ document }) => document.uuid);
  const fresh = {
    replacements: new Set<string>(),
    marked: new Set(marked),
    hitsUnderWay: 0,
    inLoop: false,
    endedAt: 0,
  };
  const current = (area = areaOf(character) ?? fresh);
  const before = new Set(activeCharacters());
  current.hitsUnderWay += 1;
  try {
    return await deal();
  } finally {
    for (const id of activeCharacters()) if (!before.has(id)) current.replacements.add(id);
    current.hitsUnderWay -= 1;
    current.endedAt = Date.now();
    current.inLoop = true;
    setTimeout(() => (current.inLoop = false));
  }
}

export function endAreaWithTurn(): void {
  Hooks.on("updateCombat", (_combat, changed) => {
    if (("turn" in changed || "round" in changed) && area?.hitsUnderWay === 0) area = undefined;
  });
}
