// Usage: node screenshots.js FOLDER. Saves the site as an upright phone shows it, for the manual.
import { chromium } from "@playwright/test";
import { serve } from "../../packaging/web/serve.js";
import { launchOptions, phone } from "./playwright.config.js";
import { Visitor, native, webBuild } from "./visitor.js";

const folder = process.argv[2] ?? ".";
const { server, address } = await serve(`${webBuild}/site`, 0);
const browser = await chromium.launch(launchOptions);

/**
 * @param {string} name
 * @param {string[]} [recipe] The words that follow `perennial new`. Without them, the home screen.
 */
async function take(name, recipe) {
  const page = await browser.newPage({ ...phone, deviceScaleFactor: 2 });
  const visitor = await new Visitor(page, true).watchStatus();
  await visitor.open(recipe ? `${address}#${native("new", ...recipe)}` : address);
  if (recipe) await visitor.choose("Let's go");
  await page.waitForTimeout(recipe ? 1500 : 6000);
  await page.screenshot({ path: `${folder}/phone-${name}.png` });
  await page.close();
}

await take("home");
await take("hop", ["hop", "--difficulty", "6", "--seed", "5"]);
await take("burrow", ["burrow", "--difficulty", "3", "--seed", "2"]);
await take("pairs", ["pairs", "--difficulty", "9", "--seed", "2"]);
await take("delve", ["delve", "--variant", "island", "--difficulty", "4", "--seed", "2"]);
await browser.close();
server.close();
