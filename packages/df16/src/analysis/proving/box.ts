import type { Allowance } from "../../planning/allowance.js";

/** Every number from the first to the second. */
export type Range = readonly [least: number, most: number];

/** Many states at once: a range for each variable. */
export class Box {
  private constructor(
    /** This and `allowance` are shared by every box made from one origin. */
    private readonly slots: ReadonlyMap<string, number>,
    /** It pays for each box, and for all work on one. */
    readonly allowance: Allowance,
    /** Each least value, then minus the most, so that a wider box is lower everywhere. */
    private readonly bounds: readonly number[],
  ) {
    allowance.spend(1 + slots.size / 2);
  }

  /** The box in which all these variables are 0. It keeps no others. */
  static origin(variables: Iterable<string>, allowance: Allowance): Box {
    const slots = new Map(Array.from(variables, (variable, at) => [variable, 2 * at]));
    return new Box(slots, allowance, new Array<number>(2 * slots.size).fill(0));
  }

  get(variable: string): Range {
    const slot = this.slots.get(variable);
    return slot === undefined
      ? [0, 0]
      : [this.bounds[slot] as number, 0 - (this.bounds[slot + 1] as number)];
  }

  with(changes: Iterable<readonly [string, Range]>): Box {
    let bounds: number[] | undefined;
    for (const [variable, [least, most]] of changes) {
      const slot = this.slots.get(variable);
      if (slot === undefined) continue;
      bounds ??= this.bounds.slice();
      [bounds[slot], bounds[slot + 1]] = [least, 0 - most];
    }
    return bounds ? new Box(this.slots, this.allowance, bounds) : this;
  }

  /** The part in which a variable is within a range; none, if it never is. */
  narrowed(variable: string, [least, most]: Range): Box[] {
    const [from, to] = this.get(variable);
    if (least <= from && to <= most) return [this];
    const range: Range = [Math.max(from, least), Math.min(to, most)];
    return range[0] > range[1] ? [] : [this.with([[variable, range]])];
  }

  contains({ bounds }: Box): boolean {
    this.allowance.spend(0.25 + this.slots.size / 256);
    for (let at = 0; at < bounds.length; at++) {
      if ((bounds[at] as number) < (this.bounds[at] as number)) return false;
    }
    return true;
  }

  /** The least box that holds both. A range that grows goes straight to that of `widest`, if given. */
  joined(other: Box, widest: Box = other): Box {
    const lower = (own: number, at: number): number =>
      (other.bounds[at] as number) < own ? (widest.bounds[at] as number) : own;
    return new Box(this.slots, this.allowance, this.bounds.map(lower));
  }
}
