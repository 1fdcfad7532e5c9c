// node bundle.mjs NPM WEB FOLDER: writes the page's scripts, the worker's, and each style sheet that no other imports.
import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative } from "node:path";

const [npm, web, outdir] = process.argv.slice(2).map((folder) => realpathSync(folder));
const { build } = createRequire(join(npm, "package.json"))("esbuild");

const common = {
  absWorkingDir: web,
  outdir,
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["chrome120", "firefox125", "safari17.2"], // As in docs/site.md.
  logLevel: "warning",
  // Mere warnings by default, though the script would fail when it runs.
  logOverride: { "empty-glob": "error", "import-is-undefined": "error" },
};

/** The server has the sources under /static/. */
const serversPaths = {
  name: "server's paths",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^\/static\// }, ({ path }) => ({ path: join(web, path.slice("/static/".length)) })),
};

/** The libraries are the builder's own pinned ones, whatever the checkout has installed. */
const pinnedLibraries = {
  name: "pinned libraries",
  setup: ({ onResolve, resolve }) =>
    onResolve({ filter: /^[@a-z]/ }, ({ path, kind, resolveDir }) =>
      kind === "entry-point" || resolveDir.startsWith(npm) ? undefined : resolve(path, { kind, resolveDir: npm }),
    ),
};

async function bundleStyles() {
  const { metafile, outputFiles } = await build({
    ...common,
    entryPoints: ["**/*.css"],
    outbase: web,
    loader: { ".svg": "dataurl" },
    external: ["*.woff2"],
    plugins: [serversPaths],
    metafile: true,
    write: false,
  });
  const imported = new Set(Object.values(metafile.inputs).flatMap(({ imports }) => imports.map(({ path }) => path)));
  for (const { path, contents } of outputFiles) {
    if (imported.has(relative(outdir, path).replaceAll("\\", "/"))) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
  }
}

try {
  await build({ ...common, format: "esm", entryPoints: { main: "main.js", worker: "workers/worker.js" } });
  const post = { post: "features/phones/post/index.js" };
  await build({ ...common, format: "esm", entryPoints: post, plugins: [pinnedLibraries] });
  // It tells an old browser that it is too old, so it keeps to old syntax.
  await build({ ...common, format: "iife", target: "es2017", entryPoints: { "start-check": "site/start.js" } });
  await bundleStyles();
} catch (failure) {
  if (!failure.errors) throw failure;
  process.exitCode = 1; // esbuild has said why.
}
