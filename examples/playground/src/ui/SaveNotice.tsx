import type { ReactNode } from "react";
import { useCell, type Cell } from "../shell/cell.js";
import type { SaveTrouble } from "../shell/saved.js";
import { useShellWords } from "../shell/words.js";
import { download } from "./files.js";
import { Notice } from "./Notice.js";

/** Says so when a game is not being saved, or its save is unverified or damaged. */
export function SaveNotice({ trouble }: { trouble: Cell<SaveTrouble | undefined> }): ReactNode {
  const words = useShellWords();
  const now = useCell(trouble);
  if (!now) return null;
  if (now === "unsaved") return <Notice tone="bad">{words.unsaved}</Notice>;
  const dismiss = (): void => trouble.set(undefined);
  if (now === "unverified") return <Notice onDismiss={dismiss}>{words.unverified}</Notice>;
  return (
    <Notice tone="bad" onDismiss={dismiss}>
      <p>
        {words.damaged} {now.reason}
      </p>
      <button onClick={() => download("damaged.jsonl", now.record)}>{words.rescue}</button>
    </Notice>
  );
}
