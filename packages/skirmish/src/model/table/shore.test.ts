import fc from "fast-check";
import { expect, test } from "vitest";
import { groundOf } from "./ground.js";
import { canReach } from "./shore.js";

const SIZE = 7;
const CELL = 8;
const cells = (item) => fc.array(item, { minLength: SIZE * SIZE, maxLength: SIZE * SIZE });

test("what a cove reaches in a maze is what a flood of its cells reaches", () => {
  const seen = new Set();
  const door = fc.constantFrom("open", "fence", "wall", "wall", "wall");
  fc.assert(
    fc.property(cells(door), cells(door), fc.nat(SIZE * SIZE - 1), (east, south, goal) => {
      const terrain = [];
      const links = [];
      for (let cell = 0; cell < SIZE * SIZE; cell++) {
        const [x, y] = [((cell % SIZE) + 1) * CELL, (Math.floor(cell / SIZE) + 1) * CELL];
        for (const [what, next, line] of [
          [
            east[cell],
            x < SIZE * CELL && cell + 1,
            [
              [x, y - CELL],
              [x, y],
            ],
          ],
          [
            south[cell],
            y < SIZE * CELL && cell + SIZE,
            [
              [x - CELL, y],
              [x, y],
            ],
          ],
        ]) {
          if (next === false) continue;
          if (what !== "open")
            terrain.push({ type: what === "wall" ? "obstacle" : "half-obstacle", levels: 3, line });
          if (what !== "wall") links.push([cell, next], [next, cell]);
        }
      }
      const flooded = new Set([0]);
      for (const cell of flooded)
        for (const [from, to] of links) if (from === cell) flooded.add(to);
      const ground = groundOf({ width: SIZE * CELL, depth: SIZE * CELL, terrain });
      const target = {
        x: ((goal % SIZE) + 0.5) * CELL * 10,
        y: (Math.floor(goal / SIZE) + 0.5) * CELL * 10,
        r: 15,
      };
      expect(canReach(ground, { x: 0, y: 40 }, target)).toBe(flooded.has(goal));
      seen.add(flooded.has(goal));
    }),
    { seed: 3, numRuns: 120 },
  );
  expect(seen.size).toBe(2);
});

test("the top of some terraces is reached just when each step is of one level", () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 1, max: 2 }), { minLength: 1, maxLength: 4 }),
      fc.integer({ min: 0, max: 100 }),
      (steps, y) => {
        let level = 0;
        const terrain = steps.map((step, index) => {
          const [near, far] = [10 + 7 * index, 90 - 7 * index];
          return {
            type: "height",
            level: (level += step),
            polygon: [
              [near, near],
              [far, near],
              [far, far],
              [near, far],
            ],
          };
        });
        const ground = groundOf({ width: 100, depth: 100, terrain });
        expect(canReach(ground, { x: 0, y: y * 10 }, { x: 600, y: 400, r: 15 })).toBe(
          steps.every((step) => step === 1),
        );
      },
    ),
    { seed: 3, numRuns: 30 },
  );
});
