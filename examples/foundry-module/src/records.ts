import { loadRecord, type GameTypes, type Ruleset } from "@pirate/core";
import { campaign } from "./darkside.js";
import { voyage } from "./df16.js";
import { ask, chosenFile, input, select, word } from "./dialog.js";
import { element, notify } from "./html.js";

function download(name: string, record: string): void {
  const href = URL.createObjectURL(new Blob([record], { type: "application/jsonl" }));
  element("a", { href, download: name }).click();
}

/** Downloads a record, restores one from a file, or starts afresh. */
export async function records(): Promise<void> {
  const games = select("game", [
    ["darkside", "Dark Side"],
    ["df16", "DF16"],
  ]);
  const upload = input("record", { name: "file", type: "file", accept: ".jsonl" });
  const answer = await ask("records", [games, upload], ["download", "restore", "afresh"]);
  if (!answer) return;
  const { key, ruleset } = answer.form.get("game") === "df16" ? voyage : campaign;
  const current = localStorage.getItem(key);
  if (answer.action === "download") {
    if (current === null) return notify("warn", word("no-record"));
    return download(`${game.world.id}-${ruleset.id}.jsonl`, current);
  }

  let next: string | undefined;
  if (answer.action === "restore") {
    next = await chosenFile(answer.form)?.text();
    if (next === undefined) return notify("warn", word("no-file"));
    // A file that does not open throws here, before anything is replaced.
    const { verified, cutLine } = loadRecord(ruleset as Ruleset<GameTypes>, next);
    if (!verified) notify("warn", word("unverified"));
    if (cutLine) notify("warn", word("cut"));
  }
  if (current !== null) {
    const sure = await ask("records", [element("p", {}, word("sure"))], ["keep", "replace"]);
    if (sure?.action !== "replace") return;
  }
  if (next === undefined) localStorage.removeItem(key);
  else localStorage.setItem(key, next);
}
