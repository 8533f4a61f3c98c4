import { existsSync, statSync } from "node:fs";
import { extname } from "node:path";
import { contentHash } from "@pirate/core";
import { usage } from "../../errors.js";
import { readText, writeNew } from "../../files.js";

const signed = (svg: string): string => `${svg}<!-- pirate draw ${contentHash(svg)} -->\n`;

/** Whether a file is a drawing of ours that no one has touched since. */
function isOurs(file: string): boolean {
  if (!existsSync(file) || !statSync(file).isFile()) return false;
  const text = readText(file);
  return text === signed(text.slice(0, text.lastIndexOf("<!--")));
}

export function checkDrawingName(file: string): void {
  if (["", ".svg"].includes(extname(file).toLowerCase())) return;
  throw usage(`A drawing is SVG, so --out ends in .svg, not ${extname(file)}.`);
}

/** A drawing replaces an earlier one, since it is made again after every edit. */
export function writeDrawing(file: string, svg: string, force = false): void {
  writeNew(file, signed(svg), force || isOurs(file));
}
