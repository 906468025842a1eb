/** Under node: esbuild joins each group of modules that is named on stdin. The files go to stdout, as JSON. */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, posix, relative, sep } from "node:path";

const [runtime, web] = process.argv.slice(2);
const esbuild = createRequire(join(runtime, "here"))("esbuild");

const bundle = (entryPoints) =>
  esbuild.build({
    absWorkingDir: web,
    entryPoints,
    outbase: ".",
    outdir: "out",
    chunkNames: `${posix.dirname(entryPoints.at(-1))}/[name]-[hash]`,
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: "es2022",
    charset: "utf8",
    write: false,
    logLevel: "silent",
  });

try {
  const built = await Promise.all(JSON.parse(readFileSync(0, "utf-8")).map(bundle));
  const named = ({ path, text }) => [relative(join(web, "out"), path).replaceAll(sep, "/"), text];
  process.stdout.write(JSON.stringify(Object.fromEntries(built.flatMap(({ outputFiles }) => outputFiles.map(named)))));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
