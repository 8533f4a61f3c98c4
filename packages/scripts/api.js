// The `api` of a package, run in its folder. It checks the built declarations against the source, and
// against <package>.api.md: every public export, with its signature and the private types behind it.
// With --write, it rewrites that report.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { parseArgs } from "node:util";
import { differences } from "./declarations/sameness.ts";
import { zodInternalsIn } from "./declarations/internals.ts";
import { entryPointsOf } from "./packages.js";
import { loadTool } from "./tools/load.js";

const { Extractor, ExtractorConfig } = await loadTool("@microsoft/api-extractor");

const { write } = parseArgs({ options: { write: { type: "boolean" } } }).values;
const folder = process.cwd();
const scratch = join(folder, ".turbo");
const entries = entryPointsOf(folder).filter(({ internal }) => !internal);

/** api-extractor reads one file for a package, so each entry point becomes a namespace of one. */
function gather() {
  const lines = entries.map(({ specifier, types }) => {
    const name = specifier.replace("@pirate/", "").replaceAll(/\W/g, "_");
    const path = relative(scratch, types)
      .replaceAll("\\", "/")
      .replace(/\.d\.ts$/, ".js");
    return `import * as ${name}_entry from "${path}";\nexport { ${name}_entry };\n`;
  });
  const file = join(scratch, "api.d.ts");
  mkdirSync(scratch, { recursive: true });
  writeFileSync(file, lines.join(""));
  return file;
}

function configure(main) {
  const off = { enabled: false };
  const silent = { logLevel: "none", addToApiReportFile: false };
  const compilerOptions = { strict: true, lib: ["es2023"], module: "node16", types: [] };
  return ExtractorConfig.prepare({
    packageJsonFullPath: join(folder, "package.json"),
    configObjectFullPath: undefined,
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: main,
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files: [main] } },
      apiReport: {
        enabled: true,
        reportFileName: basename(folder),
        reportFolder: folder,
        reportTempFolder: scratch,
        includeForgottenExports: true,
      },
      docModel: off,
      dtsRollup: off,
      tsdocMetadata: off,
      // `differences` reports the compiler's errors, and `npm run docs` checks comments and unexported types.
      messages: {
        compilerMessageReporting: { default: silent },
        extractorMessageReporting: { default: silent },
        tsdocMessageReporting: { default: silent },
      },
    },
  });
}

const config = configure(gather());
const { errorCount, apiReportChanged } = Extractor.invoke(config, {
  localBuild: write,
  printApiReportDiff: !write,
  messageCallback(message) {
    message.handled = /^console-(preamble|api-report-(not-copied|copied|created))/.test(
      message.messageId,
    );
  },
});

const report = basename(config.reportFilePath);
const pairs = entries.flatMap(({ source, types }) =>
  [types, types.replace(/ts$/, "cts")].map((built) => ({ source, built })),
);
const faults = [
  ...differences(folder, pairs),
  ...zodInternalsIn(readFileSync(config.reportTempFilePath, "utf8")).map(
    (line) => `${report} shows zod's internals, where users need a plain type: ${line}`,
  ),
];
if (apiReportChanged && write) console.log(`Wrote ${report}.`);
else if (apiReportChanged)
  faults.push(`${report} is out of date. If that is meant, run \`npm run api\`.`);

for (const fault of faults) console.error(fault);
if (errorCount > 0 || faults.length > 0) process.exitCode = 1;
