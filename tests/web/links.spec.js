import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { expect } from "@playwright/test";
import { maze, native, test } from "./visitor.js";

test("a link is followed and won, and the desktop ranks the result @phone", async ({
  site,
  visitor,
  page,
}, info) => {
  await visitor.open(`${site.address}#${maze}`);
  await expect(page).toHaveTitle(`${maze} · Perennial`);
  expect(page.workers().length).toBeGreaterThan(0);
  await visitor.win();
  await visitor.choose("Copy result");
  await expect(page.locator("#typing")).toBeFocused();
  await page.keyboard.type("wrex");
  await page.keyboard.press("Backspace");
  await page.keyboard.insertText("ñ");
  await page.keyboard.press("Enter");
  await visitor.isTold("Result copied");
  const chat = info.outputPath("chat.txt");
  fs.writeFileSync(chat, await visitor.clipboard());
  expect(JSON.parse(native("rank", maze, chat, "--json")).entries).toMatchObject([
    { player: "wreñ", stars: 3 },
  ]);

  await visitor.choose("Share");
  await visitor.choose("Copy link");
  await visitor.isTold("Link copied");
  const link = await visitor.clipboard();
  expect(link.startsWith(`${site.address}#Perennial%20`)).toBe(true);
  const picture = info.outputPath("screen.png");
  await page.screenshot({ path: picture });
  const scanned = execFileSync("zbarimg", ["--quiet", "--raw", "--oneshot", picture], {
    stdio: "pipe",
  });
  expect(scanned.toString()).toBe(link);

  await page.goto(link);
  await visitor.sees("Entries");
});

test("a link to an edited course is opened, and won by its plan", async ({
  site,
  visitor,
  page,
}, info) => {
  // The Baron is slow, so that a slow machine cannot lose it.
  const things = [
    { kind: "wind", at: [12, 1] },
    { kind: "rock", at: [16, 5] },
  ];
  const course = info.outputPath("course.json");
  const level = { screens: 5, baron: 500, things };
  fs.writeFileSync(course, JSON.stringify({ mode: "gale", variant: "classic", level }));
  /** @type {string[]} */
  const plan = JSON.parse(native("solve", course, "--json")).solution;
  await visitor.open(native("link", course, "--site", site.address));
  await visitor.choose("Let's go");
  /** @type {Record<string, string>} */
  const keys = { U: "ArrowUp", D: "ArrowDown", F: "Space" };
  let [held, now] = ["", 0];
  for (const [index, step] of plan.entries()) {
    const [letter = "", tick = ""] = step.split("@");
    await page.waitForTimeout(((Number(tick) - now) * 1000) / 60);
    now = Number(tick);
    if (held) await page.keyboard.up(held);
    // The first step flies level, and only starts the clock.
    held = keys[index === 0 ? "F" : letter] ?? "";
    if (held) await page.keyboard.down(held);
    await visitor.hasMoved(index + 1);
  }
  await expect(page.locator("#status")).toHaveText(/^GALE-.* won$/, { timeout: 30_000 });
});

test("a bad link gets a message, as text, and the game goes on", async ({
  site,
  visitor,
  page,
}) => {
  await visitor.open(`${site.address}#HOP-1500-0000-0181`);
  await visitor.isTold("mistyped");
  for (const [fragment, message] of /** @type {const} */ ([
    ["MOTH-1500-0000-0180", "newer release"],
    ["A".repeat(70_000), "limit of 65,536 bytes"],
    ["%3Cimg%20id=planted%20src=x%3E", "no code found"],
  ])) {
    await page.goto(`${site.address}#${fragment}`);
    await visitor.isTold(new RegExp(message, "i"));
  }
  await page.goto(`${site.address}#${encodeURIComponent(`<img id=planted src=x>\n${maze}`)}`);
  await expect(page.locator("#status")).toHaveText(maze);
  await expect(page.locator("#planted")).toHaveCount(0);
});

test("a file past 64 MB is refused by its size", async ({ site, visitor, page }, info) => {
  const file = info.outputPath("large.json");
  fs.writeFileSync(file, "");
  fs.truncateSync(file, 64 * 1024 * 1024 + 1);
  await visitor.open(site.address);
  await page.locator("#file-picker").setInputFiles(file);
  await visitor.isTold("large.json: larger than a browser's limit of 64 MB");
});

test("a code is typed, or pasted by key or by button @phone", async ({ site, visitor, page }) => {
  await visitor.open(site.address);
  await visitor.choose("Code");
  await expect(page.locator("#typing")).toBeFocused();
  await page.keyboard.type(maze.toLowerCase());
  await page.keyboard.press("Enter");
  await expect(page.locator("#status")).toHaveText(maze);

  await page.evaluate(() => navigator.clipboard.writeText("try HOP-1500-0000-0180"));
  await page.keyboard.press("Control+V");
  await expect(page.locator("#status")).toHaveText("HOP-1500-0000-0180");

  await page.goBack();
  await visitor.choose("Paste");
  await page.locator("#paste-text").fill(maze);
  await page.getByRole("button", { name: "Open" }).click();
  await expect(page.locator("#status")).toHaveText(maze);
});

test("Back goes from a level to home, and then leaves @phone", async ({ site, visitor, page }) => {
  await visitor.open(`${site.address}#${maze}`);
  await visitor.solve(0, 1);
  await page.goBack();
  await visitor.sees("Daily");
  await expect(page).toHaveURL(site.address);
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});
