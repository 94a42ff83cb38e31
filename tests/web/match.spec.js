import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import readline from "node:readline";
import { expect, test } from "@playwright/test";
import { gather } from "../../packaging/web/gather.js";
import { Visitor, native, program, webBuild } from "./visitor.js";

test("a phone joins by the host's link, plays, comes back, and outlives the host @phone-only", async ({
  page,
}, info) => {
  const site = info.outputPath("site");
  gather(webBuild, site);
  const code = native("new", "heist", "--seed", "1");
  const options = ["--port", "0", "--bind", "127.0.0.1", "--players", "2", "--site", site];
  const host = spawn(program, ["serve", code, ...options], { stdio: ["ignore", "pipe", "ignore"] });
  const [line] = await once(readline.createInterface(host.stdout), "line");
  /** @type {{ link: string }} */
  const { link } = JSON.parse(line);
  const replay = info.outputPath("match.json");
  const bot = spawn(program, ["join", link, "--bot", "--replay", replay], { stdio: "ignore" });
  const botEnds = once(bot, "exit");
  try {
    const visitor = await new Visitor(page, true).watchStatus();
    await visitor.open(link.replace(/=.*/, "=0000-0000-0000"));
    await visitor.sees("Try again");
    await visitor.isTold("not the host's secret");

    await page.goto(link);
    await visitor.choose("Ready");
    await expect(page).toHaveTitle(`${code} · Perennial`);
    const moves = async () => (await visitor.status())?.level?.moves ?? 0;
    const runRight = async () => {
      // The other guest is moving, so the match is on.
      await expect.poll(moves).toBeGreaterThan(10);
      const stick = [90, 120, 150].map((x) => ({ x, y: 770 }));
      await visitor.drag(stick, 2000);
      await page.waitForTimeout(500);
    };
    await runRight();
    await page.reload();
    await runRight();
    await page.screenshot({ path: info.outputPath("match.png") });

    host.kill("SIGKILL");
    await visitor.sees("Join again");
    await expect.poll(() => visitor.storedPlaces()).toContain(`matches/${code}.json`);
    await botEnds;
    expect(JSON.parse(native("verify", replay, "--json"))).toMatchObject({ valid: true, code });
    /** @type {[number, number][]} */
    const actions = JSON.parse(fs.readFileSync(replay, "utf8")).actions;
    // It had the second seat both times, and held nothing but right: 256 a seat, and 128 for a bot.
    const held = actions.filter(([, action]) => action >= 256).map(([, action]) => action - 256);
    expect(held.join(" ")).toMatch(/^(0 |128 )*2 .*128 .*2 /);
    expect(new Set(held)).toEqual(new Set([0, 2, 128]));
  } finally {
    host.kill();
    bot.kill();
  }
});
