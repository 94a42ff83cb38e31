// The page for OBS, as the desktop game writes it while it hosts a contest.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { native, program } from "./visitor.js";

const code = "HOP-1500-0000-0180";
const names = [
  "</script><script>document.title='run'</script>",
  `<img src=x onerror="document.title='run'">`,
  "<!-- &amp; <b>wren</b>",
  "鷦鷯",
  ...Array.from({ length: 7 }, (_, index) => `viewer${index}`),
];

test("the page for OBS follows a contest, and names that hold HTML stay text", async ({ page }) => {
  const outputPath = (/** @type {string[]} */ ...parts) => test.info().outputPath(...parts);
  const log = outputPath("chat.jsonl");
  const file = outputPath("data", "obs", "contest.html");
  writeFileSync(log, "");
  native("solve", code, "--replay", outputPath("win.json"));
  const result = native("link", outputPath("win.json"));
  const game = spawn(program, ["host", code, "--follow", log, "--deadline", "10m"], {
    env: {
      ...process.env,
      SDL_VIDEODRIVER: "dummy",
      SDL_AUDIODRIVER: "dummy",
      PERENNIAL_DATA_DIR: outputPath("data"),
    },
  });
  try {
    await expect.poll(() => existsSync(file), { intervals: [20] }).toBe(true);
    expect(readFileSync(file, "utf8")).not.toContain(code);
    const address = pathToFileURL(file).href;
    /** @type {string[]} */
    const otherRequests = [];
    page.on("request", (request) => {
      if (!request.url().startsWith(address)) otherRequests.push(request.url());
    });
    await page.setViewportSize({ width: 480, height: 960 });
    await page.goto(address);

    await expect(page.locator("#code")).toHaveText(code);
    await expect(page.locator("#status")).toHaveText(/^Closes in 9:5\d$/);
    for (const author of names)
      appendFileSync(log, JSON.stringify({ author, message: result }) + "\n");
    await expect(page.locator(".name")).toHaveText(names.slice(0, 10));
    await expect(page.locator("#players")).toHaveText("11 players");
    await expect(page.locator("main :is(img, b, script)")).toHaveCount(0);
    await expect(page).toHaveTitle("Perennial contest");
    await expect(page.locator("main")).toBeInViewport({ ratio: 1 });
    expect(otherRequests).toEqual([]);

    // Opened afresh, the names are parsed as part of the page.
    await page.reload();
    await expect(page.locator(".name")).toHaveText(names.slice(0, 10));
    await page.screenshot({ path: outputPath("page.png") });
    const scanned = execFileSync("zbarimg", [
      "--quiet",
      "--raw",
      "--nodbus",
      outputPath("page.png"),
    ]);
    expect(scanned.toString().trim()).toBe(native("link", code));
  } finally {
    const exited = once(game, "exit");
    if (game.kill()) await exited;
  }
});
