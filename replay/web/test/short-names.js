// Lets Node find a page's modules by their short names, such as "web/dom.js", as tsconfig.json lists them.
import { readFileSync } from "node:fs";
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";

const config = new URL("../tsconfig.json", import.meta.url);
const { paths } = JSON.parse(readFileSync(config, "utf8")).compilerOptions;

export function resolve(specifier, context, next) {
  const [part, ...rest] = specifier.split("/"), [folder] = paths[`${part}/*`] ?? [];
  return next(folder ? new URL(folder.replace("*", rest.join("/")), config).href : specifier, context);
}

if (isMainThread) register(import.meta.url);
