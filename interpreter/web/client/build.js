// Bundles the page into ../static. With --watch, does so again after each change.
import * as esbuild from "esbuild";
import process from "node:process";

const options = {
  entryPoints: ["src/main.tsx", "src/guest.tsx", "src/manual.css", "src/logo.svg"],
  outdir: "../static",
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  // Every request needs the token, which an address inside a style sheet would not have.
  loader: { ".woff2": "dataurl", ".svg": "copy" },
  // The grid is written for React.
  alias: { react: "preact/compat", "react-dom": "preact/compat" },
  logLevel: "warning",
};

if (process.argv.includes("--watch")) await (await esbuild.context(options)).watch();
else await esbuild.build(options);
