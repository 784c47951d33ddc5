import { valueAt } from "../../compat/documents";
import { isVisibleOnScreen } from "../../ui/visibility";
import { allOf, call, type Check, until } from "../check";
import { hasTracker } from "../stage";

/** Collapses the sidebar and brings the tracker back, as Shift+X does. It leaves the sidebar as it was. */
export const sidebar: Check = async (_scratch, combat) => {
  if (!hasTracker()) return { skipped: "noInterface" };
  if (!combat) return { skipped: "fightRunning" };
  const isExpanded = () => valueAt(ui, "sidebar.expanded");
  const [wasExpanded, tab] = [isExpanded(), valueAt(ui, "sidebar.tabGroups.primary")];
  const { element } = ui.combat;
  try {
    ui.combat.activate();
    ui.sidebar.collapse();
    const collapses = isExpanded() === false;
    const hidesTracker = await until(() => !isVisibleOnScreen(element));
    ui.chat.activate();
    ui.combat.activate();
    ui.sidebar.expand();
    // Not `isVisibleOnScreen`: a window of the GM's may cover the tracker.
    const isOnPage = () => element.offsetWidth > 0 && element.getBoundingClientRect().left < window.innerWidth - 100;
    return allOf({ collapses, hidesTracker, expands: isExpanded() === true, showsTracker: await until(isOnPage) });
  } finally {
    call(ui.sidebar, "changeTab", tab, "primary");
    if (wasExpanded === false) ui.sidebar.collapse();
  }
};

/** Looks for what TACT knows only from type definitions. */
export const declared: Check = () => {
  if (!hasTracker()) return Promise.resolve({ skipped: "noInterface" });
  const { Tour } = foundry.nue;
  const { api, handlebars } = foundry.applications;
  return Promise.resolve(
    allOf({
      getTemplate: "getTemplate" in handlebars,
      "ApplicationV2#_preRender": "_preRender" in api.ApplicationV2.prototype,
      "Tour.fromJSON": "fromJSON" in Tour,
      "Tour#_preStep": "_preStep" in Tour.prototype,
      "Tour#_getTargetElement": "_getTargetElement" in Tour.prototype,
      "ui.combat.popout": "popout" in ui.combat,
    }),
  );
};
