// Usage: faults.js CHROMIUM FILE. Prints what is wrong with a report at each width.

import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

const [executablePath, file] = process.argv.slice(2);
const address = pathToFileURL(file).href;
const faults = [];
const browser = await chromium.launch({ executablePath });
const page = await browser.newPage({ offline: true });
page.on("request", (request) => request.url() === address || faults.push(request.url()));
page.on("console", (message) => faults.push(message.text()));
await page.goto(address);
await page.evaluate(axe.source);

// 672 pixels is A4 within the report's margins.
for (const [media, width] of [
  ["screen", 1280],
  ["screen", 360],
  ["print", 672],
]) {
  await page.emulateMedia({ media });
  await page.setViewportSize({ width, height: 900 });
  const needed = await page.evaluate("document.documentElement.scrollWidth");
  if (needed > width) faults.push(`${media} at ${width} needs ${needed}`);
  const { violations } = await page.evaluate("axe.run({ preload: false })");
  faults.push(...violations.map(({ id, nodes }) => `${media} at ${width}: ${id} in ${nodes[0].target}`));
}
await browser.close();
console.log(JSON.stringify(faults));
