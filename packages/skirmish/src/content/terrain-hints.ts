import { quote, type Problem } from "@pirate/core";

/** What an author may well call each type of terrain. */
const EVERYDAY = {
  sea: ["water", "ocean", "lake", "river", "lagoon"],
  marsh: ["swamp", "bog", "mud"],
  forest: ["wood", "woods", "jungle"],
  height: ["hill", "cliff", "mountain", "plateau"],
  "half-obstacle": ["wall", "fence", "hedge", "bush", "tree"],
  obstacle: ["rock", "building", "house", "tower"],
};

/** Says which type of terrain an everyday word stands for. Any other problem is left as it is. */
export function withTerrainHint(problem: Problem, raw: unknown): Problem {
  const { code, path } = problem;
  const list = path.at(-3);
  if (code !== "wrong-value" || (list !== "terrain" && list !== "scenery")) return problem;
  const word = path.reduce(
    (holder, key) => (holder as Record<string, unknown> | undefined)?.[key],
    raw,
  );
  const [type] = Object.entries(EVERYDAY).find(([, words]) => words.includes(word as string)) ?? [];
  // Players place neither sea nor heights.
  if (!type || (list === "scenery" && (type === "sea" || type === "height"))) return problem;
  return { ...problem, message: `There is no type ${quote(word)}: write "${type}".` };
}
