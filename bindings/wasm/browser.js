import init from "./dist/carom.js";

await init();

export * from "./dist/carom.js";
export { default } from "./dist/carom.js";
