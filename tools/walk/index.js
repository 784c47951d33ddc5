// npm run walk: checks the invariants in every state of one character against one foe.
import { bundle } from "./bundle.js";

const { walk } = await bundle();
const { states } = walk({ seats: [["A1"]], foes: ["G1"] }, { mostPending: 2 });
console.log(`${states.toLocaleString("en")} states in ${Math.round(process.uptime())} s, and no invariant broken`);
