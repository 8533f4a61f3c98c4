// Writes each <package>.api.md: every export of every entry point, with its signature and the private
// types that it is made of. With --check it writes nothing, and fails if a report is out of date.
import { CompilerState, Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { mkdirSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { parseArgs } from "node:util";
import { entryPointsOf, packages, root } from "./packages.js";

const { check } = parseArgs({ options: { check: { type: "boolean" } } }).values;

/** api-extractor reads one file for a package, so each entry point becomes a namespace of one. */
function gather(folder, scratch) {
  const lines = entryPointsOf(folder).map(({ specifier, types }) => {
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

function configure({ id, folder }) {
  const scratch = join(folder, ".turbo");
  const main = gather(folder, scratch);
  const off = { enabled: false };
  const silent = { logLevel: "none", addToApiReportFile: false };
  return ExtractorConfig.prepare({
    packageJsonFullPath: join(folder, "package.json"),
    configObjectFullPath: undefined,
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: main,
      newlineKind: "lf",
      compiler: {
        overrideTsconfig: {
          compilerOptions: { strict: true, target: "es2022", module: "node16", types: [] },
          files: [main],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: id,
        reportFolder: folder,
        reportTempFolder: scratch,
        includeForgottenExports: true,
      },
      docModel: off,
      dtsRollup: off,
      tsdocMetadata: off,
      // `npm run docs` checks comments and unexported types.
      messages: {
        compilerMessageReporting: { default: { logLevel: "error" } },
        extractorMessageReporting: { default: silent },
        tsdocMessageReporting: { default: silent },
      },
    },
  });
}

const configs = packages.filter(({ folder }) => entryPointsOf(folder).length > 0).map(configure);
const compilerState = CompilerState.create(configs[0], {
  additionalEntryPoints: configs.map((config) => config.mainEntryPointFilePath),
});

for (const config of configs) {
  const { errorCount, apiReportChanged } = Extractor.invoke(config, {
    compilerState,
    localBuild: !check,
    printApiReportDiff: check,
    messageCallback(message) {
      message.handled = /^console-(preamble|api-report-(not-copied|copied|created))/.test(
        message.messageId,
      );
    },
  });
  if (errorCount > 0 || (check && apiReportChanged)) process.exitCode = 1;
  if (apiReportChanged) {
    const report = relative(root, config.reportFilePath);
    console.log(
      check
        ? `${report} is out of date. If that is meant, run \`npm run api\`.`
        : `Wrote ${report}.`,
    );
  }
}
