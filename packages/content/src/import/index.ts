export type { Conversion } from "./findings.js";
export {
  importStory,
  type ImportedStory,
  type ImportOptions,
  type ImportResult,
  type StoryFormat,
} from "./import.js";
