// Runs every browser test in one process, so that the command is built and the browser started once.
import { readdirSync } from "node:fs";

await Promise.all(readdirSync(new URL(".", import.meta.url)).filter((file) => file.endsWith(".test.js")).map((file) => import(`./${file}`)));
