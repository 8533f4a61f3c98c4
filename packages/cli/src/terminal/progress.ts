const EVERY_MS = 100;

/** A line that ticks on a terminal, and shows nowhere else. */
export class Progress {
  private shownAt = Date.now();
  private shown = false;

  show(label: string, share: number): void {
    if (!process.stderr.isTTY || Date.now() - this.shownAt < EVERY_MS) return;
    [this.shownAt, this.shown] = [Date.now(), true];
    process.stderr.write(`\r${label} (${Math.floor(100 * share)}%)\u001B[K`);
  }

  clear(): void {
    if (this.shown) process.stderr.write("\r\u001B[K");
  }
}
