export { randomBot } from "./random.js";
export { smartBot } from "./smart.js";
