import { readFileSync } from "node:fs";
import { initSync } from "./dist/carom.js";

initSync({ module: readFileSync(new URL("./dist/carom_bg.wasm", import.meta.url)) });

export * from "./dist/carom.js";
export { default } from "./dist/carom.js";
