import { boot } from "./boot.js";

async function fetchText(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`There is no file at ${url}.`);
  return response.text();
}

function createNotifications(record) {
  const notifications = {
    notify(message, type = "info", { localize, format } = {}) {
      const text = message instanceof Error ? message.message : String(message);
      const shown = format ? game.i18n.format(text, format) : localize ? game.i18n.localize(text) : text;
      record(type, shown);
      return { type, message: shown, update() {}, remove() {} };
    },
  };
  for (const [method, type] of Object.entries({ info: "info", warn: "warning", error: "error", success: "success" })) {
    notifications[method] = (message, options) => notifications.notify(message, type, options);
  }
  return notifications;
}

/** Boots with the application classes but no sidebar or map: `ui` holds only `notifications`. */
export function bootHeadless({ notify, ...options }) {
  async function installInterface() {
    const { installApplications } = await options.importScript("/stand-in/ui/applications/index.js");
    await installApplications();
    const { Tour, Tours } = await options.importScript("/stand-in/ui/tours.js");
    foundry.nue = { Tour };
    game.tours = new Tours();
    ui.notifications = createNotifications(notify);
  }
  return boot({ ...options, fetchText, installInterface });
}
