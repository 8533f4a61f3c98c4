import { realpathSync } from "node:fs";
import { isMap, MAP_LIMITS } from "@pirate/content/import";
import { msg } from "@pirate/core/internal";
import { bytesOf } from "../../content.js";
import { usage, type ExitCode } from "../../errors.js";
import { isFile } from "../../files/reading.js";
import { runMap, type MapFlags } from "./map.js";
import { runStory } from "./story.js";

export function run(file: string, flags: MapFlags): ExitCode {
  const { out, cell, openDoors } = flags;
  if (out !== undefined && isFile(out) && isFile(file) && realpathSync(out) === realpathSync(file))
    throw usage(msg`--out names the file that is imported: choose another.`);
  const data = bytesOf(file, MAP_LIMITS.size);
  if (isMap(data, file)) return runMap(file, data, flags);
  if (cell === undefined && !openDoors) return runStory(file, data, flags);
  throw usage(
    msg`--cell and --open-doors are for a map in Universal VTT or Tiled's JSON, and ${file} is neither.`,
  );
}
