import { valueAt } from "../../compat/documents";
import { isVisibleOnScreen } from "../../ui/visibility";
import { allOf, call, type Check, until } from "../check";
import { hasTracker } from "../stage";

/**
 * Collapses the sidebar and brings the tracker back, as Shift+X does. The fight bar goes by these hooks and
 * properties to know when to show. It leaves the sidebar as it was.
 */
export const sidebar: Check = async (_scratch, combat) => {
  if (!hasTracker()) return { skipped: "noInterface" };
  if (!combat) return { skipped: "fightRunning" };
  const isExpanded = () => valueAt(ui, "sidebar.expanded");
  const [wasExpanded, tab] = [isExpanded(), valueAt(ui, "sidebar.tabGroups.primary")];
  const { element } = ui.combat;
  const heard = { collapseSidebar: false, changeSidebarTab: false };
  const collapseHook = Hooks.on("collapseSidebar", () => void (heard.collapseSidebar = true));
  const tabHook = Hooks.on("changeSidebarTab", () => void (heard.changeSidebarTab = true));
  try {
    ui.combat.activate();
    ui.sidebar.collapse();
    const collapses = isExpanded() === false;
    const hidesTracker = await until(() => !isVisibleOnScreen(element));
    ui.chat.activate();
    const inactiveBehindChat = await until(() => !ui.combat.active);
    ui.combat.activate();
    ui.sidebar.expand();
    // Not `isVisibleOnScreen`: a window of the GM's may cover the tracker.
    const isOnPage = () => element.offsetWidth > 0 && element.getBoundingClientRect().left < window.innerWidth - 100;
    const showsTracker = await until(isOnPage);
    await until(() => heard.collapseSidebar && heard.changeSidebarTab);
    const opened = { expands: isExpanded() === true, showsTracker, isActive: ui.combat.active };
    return allOf({ collapses, hidesTracker, inactiveBehindChat, ...opened, ...heard });
  } finally {
    Hooks.off("collapseSidebar", collapseHook);
    Hooks.off("changeSidebarTab", tabHook);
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
