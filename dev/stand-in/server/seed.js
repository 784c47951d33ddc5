import { USER_ROLES } from "../client/constants.js";
import { WORLD_TYPES } from "../client/store.js";
import { randomID } from "../client/utils.js";

const COLORS = ["#c0392b", "#8e44ad", "#2471a3", "#1e8449", "#b9770e", "#117a8b", "#a93274", "#5d6d7e"];

function emptyWorld() {
  const data = Object.fromEntries(WORLD_TYPES.map((type) => [type, []]));
  const players = [1, 2, 3, 4, 5, 6].map((seat) => [`Player ${seat}`, USER_ROLES.PLAYER]);
  const users = [["GM", USER_ROLES.GAMEMASTER], ["Assistant GM", USER_ROLES.ASSISTANT], ...players];
  data.User = users.map(([name, role], index) => {
    return { _id: `user${name.replace(" ", "")}`.padEnd(16, "0"), name, role, color: COLORS[index], flags: {} };
  });
  data.Scene = [{ _id: "sceneFirst000000", name: "Scene", active: true, tokens: [], walls: [], regions: [] }];
  return data;
}

export function seedData(snapshot, settings) {
  const data = snapshot ? structuredClone(snapshot) : emptyWorld();
  for (const [key, value] of Object.entries(settings)) {
    data.Setting = data.Setting.filter((setting) => setting.key !== key || setting.user);
    data.Setting.push({ _id: randomID(), key, value: JSON.stringify(value), user: null });
  }
  return data;
}
