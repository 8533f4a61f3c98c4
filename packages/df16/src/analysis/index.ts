export { analyse, type AnalyseOptions, type Finding } from "./analyse.js";
export {
  createAdviser,
  solve,
  type Hint,
  type Solution,
  type SolveOptions,
} from "./solving/solver.js";
export type { Doubt } from "./solving/graph.js";
