export { randomBot } from "./random.js";
export { smartBot } from "./smart.js";
export { tollOf, type Toll } from "./toll.js";
