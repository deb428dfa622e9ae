// Its classes work with `using`, whatever libraries a project has switched on.
/// <reference lib="esnext.disposable" />

export * from "./dist/carom.js";
export { default } from "./dist/carom.js";
