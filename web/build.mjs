// `viewer` builds the script that the `carom` command puts in its pages, `playground` the static site, and `serve`
// serves that site on loopback.

import * as esbuild from "esbuild";

const shared = { bundle: true, minify: true, target: "es2022", loader: { ".css": "text", ".toml": "text" } };

const viewer = {
  ...shared,
  entryPoints: ["src/page.ts"],
  outfile: "../crates/carom-view/assets/viewer.js",
  banner: { js: "// Built from web/src by `npm run build:viewer`. Do not edit." },
};

const playground = {
  ...shared,
  entryPoints: { playground: "src/playground/main.ts", index: "src/playground/index.html" },
  loader: { ...shared.loader, ".html": "copy", ".wasm": "file" },
  format: "esm",
  outdir: "dist",
};

const tasks = {
  viewer: () => esbuild.build(viewer),
  playground: () => esbuild.build(playground),
  serve: async () => {
    const { port } = await (await esbuild.context(playground)).serve({ host: "127.0.0.1", servedir: "dist" });
    console.log(`The playground is at http://127.0.0.1:${port}/`);
  },
};

await tasks[process.argv[2]]();
