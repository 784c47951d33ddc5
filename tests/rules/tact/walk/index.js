// Walks every state of a table too large for the test suite: npm run walk
import { bundle } from "./bundle.js";
import { walk } from "./walk.js";

const table = {
  seats: [
    ["A1", "A2"],
    ["B1", "B2"],
  ],
  foes: ["G1", "G2", "G3"],
};

const progress = (news) => console.log(`${Math.round(process.uptime() / 60)} min: ${news}`);
const { states, moves, checked } = walk(await bundle(), table, { samples: 250, progress });
console.log(`${states.toLocaleString("en")} states, ${moves.length} moves, no invariant broken`);
console.log(`Node agreed on all ${checked.toLocaleString("en")} sampled moves`);
