// Runs the built command again and again in one thread, since most of a short run is loading it.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { Readable } from "node:stream";
import { workerData } from "node:worker_threads";

const { port, done } = workerData;
const MAIN = new URL("../dist/main.js", import.meta.url).href;

let printed;
const { writeSync } = fs;
fs.writeSync = (descriptor, data, ...rest) =>
  printed[descriptor]?.push(Buffer.from(data))
    ? Buffer.byteLength(data)
    : writeSync(descriptor, data, ...rest);
syncBuiltinESMExports();
process.stdout.write = (data) => !!fs.writeSync(1, data);
process.stderr.write = (data) => !!fs.writeSync(2, data);

let runs = 0;
port.on("message", async ({ words, input, env }) => {
  printed = { 1: [], 2: [] };
  Object.assign(process.env, env);
  process.argv.splice(1, Infinity, "pirate", ...words);
  process.exitCode = 0;
  Object.defineProperty(process, "stdin", { value: Readable.from([input]), configurable: true });
  // A new address runs the entry anew, on the modules that are loaded already.
  await import(`${MAIN}?${runs++}`).catch((error) => process.stderr.write(error.stack));
  const [stdout, stderr] = [1, 2].map((at) => Buffer.concat(printed[at]).toString());
  port.postMessage({ status: process.exitCode, stdout, stderr });
  Atomics.store(done, 0, 1);
  Atomics.notify(done, 0);
});
