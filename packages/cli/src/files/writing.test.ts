import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, lstatSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { BIN, SAMPLE, workspace } from "../cli.fixture.js";

const RICHER = SAMPLE.replace("2d6 * 10", "2d6 * 20");
const STORY = `1\n${"The rain goes on. ".repeat(99)}Turn to 2.\n2\nYou have won.\n`;

/** Each command that writes, and a file of more than a kilobyte that it replaces. */
const WRITERS = [
  ["sheet vessa --out v.html --force", "v.html"],
  ["generate --seed 1 --xp 400 --out g.yaml --force", "g.yaml"],
  ["play sea.yaml --bot random --record a.jsonl --force", "a.jsonl"],
  ["draw sea.yaml --out a.svg --force", "a.svg"],
  ["import story.txt --out story.yaml --force", "story.yaml"],
  ["init adventure new.yaml --force", "adventure.schema.json"],
  ["simulate sea.yaml --games 20 --bot random --record runs --force", "runs/game-000000.jsonl"],
  ["replay runs --junit report.xml", "report.xml"],
  ["replay a.jsonl --content richer.yaml --update", "a.jsonl"],
];

function written() {
  const space = workspace({ "sea.yaml": SAMPLE, "richer.yaml": RICHER, "story.txt": STORY });
  for (const [args] of WRITERS.slice(0, -1)) expect(space.pirate(args).status).toBe(0);
  const contents = () =>
    readdirSync(space.cwd, { recursive: true })
      .filter((name) => name !== "runs")
      .map((name) => [name, space.read(name)]);
  return { ...space, contents };
}

test.each(process.env.SOAK ? [0, 1] : [1])(
  "with room for %i kB, every command leaves every file as it was",
  (limit) => {
    const { shell, contents } = written();
    const before = contents();
    for (const args of [...WRITERS.map(([args]) => args), "sheet vessa --out new.html"]) {
      const { status, stdout, stderr } = shell(`ulimit -f ${limit}; pirate ${args}`);
      expect([status, stdout + stderr], args).toEqual([2, expect.stringContaining("larger than")]);
      expect(contents(), args).toEqual(before);
    }
  },
);

test("every command respects a read-only file, and keeps the mode of one that is not", () => {
  const { pirate, path, contents } = written();
  for (const [args, file] of WRITERS) {
    const before = contents();
    chmodSync(path(file), 0o444);
    const { status, stdout, stderr } = pirate(args);
    expect([status, stdout + stderr], args).toEqual([2, expect.stringContaining("read-only")]);
    expect(contents(), args).toEqual(before);
    chmodSync(path(file), 0o662);
    expect([pirate(args).status, statSync(path(file)).mode & 0o777], args).toEqual([0, 0o662]);
  }
});

test("a link stays a link, even to a file that is not there yet", () => {
  const { pirate, path, read } = workspace();
  symlinkSync("party/vessa.yaml", path("middle.yaml"));
  symlinkSync("middle.yaml", path("link.yaml"));
  pirate("sheet vessa --out link.yaml");
  expect(read("party/vessa.yaml")).toContain("id: vessa");
  pirate("sheet ilan --out link.yaml --force");
  expect(read("party/vessa.yaml")).toContain("id: ilan");
  for (const link of ["link.yaml", "middle.yaml"])
    expect(lstatSync(path(link)).isSymbolicLink()).toBe(true);
});

test("an append that fails halfway leaves whole lines, from which the game goes on", () => {
  const { pirate, shell, read, write } = workspace();
  const input = "2\n2\nf\n";
  pirate("play short-crossing --seed 5 --record whole.jsonl", { input });
  const whole = read("whole.jsonl");
  write("a.jsonl", whole.slice(0, whole.indexOf("\n") + 1));
  const limit = Math.ceil(Buffer.byteLength(read("a.jsonl")) / 1024) + 1;
  expect(shell(`ulimit -f ${limit}; pirate play --resume a.jsonl`, { input })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Cannot write a.jsonl"),
  });
  expect([whole.startsWith(read("a.jsonl")), read("a.jsonl").at(-1)]).toEqual([true, "\n"]);
  expect(pirate("play --resume a.jsonl")).toMatchObject({ status: 0, stderr: "" });
});

test("standard output and pipes are written to, and not replaced", () => {
  const { pirate, shell, read } = workspace({ log: "earlier\n" });
  const play = "play short-crossing --bot random --seed 1 --json --record";
  shell(`pirate generate --seed 1 --out /dev/stdout >> log
    mkfifo pipe; timeout 100 cat pipe > piped.jsonl & pirate ${play} pipe; wait`);
  expect(read("log")).toMatch(/^earlier\nkind: character\n[^]*Wrote/);
  pirate(`${play} a.jsonl`);
  expect(read("piped.jsonl")).toBe(read("a.jsonl"));
});

test("Ctrl-C stops a run that does little but write", async () => {
  const { cwd, env, path } = workspace();
  const args = "simulate short-crossing --games 20000 --bot random --record runs".split(" ");
  const child = spawn(process.execPath, [BIN, ...args], { cwd, env });
  await vi.waitFor(() => expect(existsSync(path("runs/game-000000.jsonl"))).toBe(true), 60_000);
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  expect(readdirSync(path("runs")).filter((name) => !/\.jsonl?$/.test(name))).toEqual([]);
});
