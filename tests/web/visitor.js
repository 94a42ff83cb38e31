// A player in a browser, with a site of their own on localhost.
/** @import { Page } from "@playwright/test" */
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { gather } from "../../packaging/web/gather.js";
import { serve } from "../../packaging/web/serve.js";

export const webBuild = fileURLToPath(new URL("../../build-web", import.meta.url));
export const program =
  process.env.PERENNIAL_PROGRAM ?? fileURLToPath(new URL("../../build/perennial", import.meta.url));

/** Dash with no clock, so that a slow machine cannot lose it. */
export const maze = native("new", "dash", "--variant", "trail", "--difficulty", "2", "--seed", "1");

/**
 * What the desktop's program prints.
 * @param {string[]} words
 */
export function native(...words) {
  return execFileSync(program, words, { encoding: "utf8", stdio: "pipe" }).trim();
}

/** @type {Record<string, { key: string, x: number, y: number }>} */
const directions = {
  U: { key: "ArrowUp", x: 0, y: -1 },
  R: { key: "ArrowRight", x: 1, y: 0 },
  D: { key: "ArrowDown", x: 0, y: 1 },
  L: { key: "ArrowLeft", x: -1, y: 0 },
};

export class Visitor {
  /**
   * @param {Page} page
   * @param {boolean} byTouch
   */
  constructor(page, byTouch) {
    this.page = page;
    this.byTouch = byTouch;
  }

  async watchStatus() {
    await this.page.addInitScript(() => {
      Object.defineProperty(globalThis, "perennial", {
        configurable: true,
        set(/** @type {typeof perennial} */ value) {
          Object.defineProperty(globalThis, "perennial", { value });
          value.on("status", (status) => (globalThis.latestStatus = status));
        },
      });
    });
    return this;
  }

  status() {
    return this.page.evaluate(() => globalThis.latestStatus);
  }

  /** @param {string} address */
  async open(address) {
    await this.page.goto(address);
    await this.ready();
  }

  async ready() {
    await expect.poll(async () => (await this.status())?.isLoading).toBe(false);
  }

  /** @param {number} count */
  async hasMoved(count) {
    await expect.poll(async () => (await this.status())?.level?.moves).toBe(count);
  }

  /** @param {string | RegExp} text */
  async isTold(text) {
    await expect(this.page.locator("#remarks")).toContainText(text);
  }

  /** @param {string} name */
  async sees(name) {
    await this.page.waitForFunction((name) => name in perennial.widgets(), name);
  }

  /** @param {string} name */
  async choose(name) {
    await this.sees(name);
    // A panel rises before it can be pressed.
    await this.page.waitForTimeout(700);
    const box = await this.page.evaluate((name) => perennial.widgets()[name], name);
    if (!box?.height) throw new Error(`${name} is out of sight`);
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    await (this.byTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /**
   * @param {{ x: number, y: number }[]} points
   * @param {number} [msHeld] At the last point.
   */
  async drag(points, msHeld = 0) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, point] of points.entries()) {
      const type = index === 0 ? "touchStart" : "touchMove";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
    }
    await this.page.waitForTimeout(msHeld);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await session.detach();
  }

  /**
   * Plays these moves of the maze's solution.
   * @param {number} first
   * @param {number} [end]
   */
  async solve(first, end) {
    /** @type {string[]} */
    const solution = JSON.parse(native("solve", maze, "--json")).solution;
    // A newcomer is first shown the pieces.
    if (first === 0) await this.choose("Let's go");
    for (const [index, letter] of solution.slice(first, end).entries()) {
      const { key = "", x = 0, y = 0 } = directions[letter] ?? {};
      // On a phone this maze is shown turned a quarter clockwise.
      const swipe = [0, 30, 80].map((far) => ({ x: 195 - y * far, y: 420 + x * far }));
      await (this.byTouch ? this.drag(swipe) : this.page.keyboard.press(key));
      await this.hasMoved(first + index + 1);
    }
  }

  async win(first = 0) {
    await this.solve(first);
    await expect(this.page.locator("#status")).toHaveText(`${maze} won`);
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** The files that the browser keeps, by their places in the data folder. */
  storedPlaces() {
    return this.page.evaluate(
      () =>
        new Promise((resolve) => {
          const opening = indexedDB.open("perennial");
          opening.onsuccess = () => {
            const reading = opening.result.transaction("blocks").objectStore("blocks").getAll();
            reading.onsuccess = () => {
              opening.result.close();
              resolve(reading.result.map(({ place }) => place));
            };
          };
        }),
    );
  }

  /** Until every write that has been begun has ended. */
  async hasStored() {
    await this.page.evaluate(async () => {
      for (let round = 0; round < 2; ++round) {
        await new Promise((resolve) => {
          const opening = indexedDB.open("perennial");
          opening.onsuccess = () => {
            const reading = opening.result.transaction("blocks");
            reading.objectStore("blocks").count();
            reading.oncomplete = () => resolve(opening.result.close());
          };
        });
      }
    });
  }
}

/** @typedef {{ address: string, folder: string, release: string, goOffline(): void }} Site */

export const test = base.extend(
  /** @type {import("@playwright/test").Fixtures<{ site: Site, visitor: Visitor }, {}, import("@playwright/test").PlaywrightTestArgs & import("@playwright/test").PlaywrightTestOptions>} */ ({
    // Always in a sub-folder. No test may ask anything of another host, or raise an error.
    site: async ({ context }, use, info) => {
      const root = info.outputPath("host");
      const folder = `${root}/games/sum-2026`;
      const release = gather(webBuild, folder);
      const { server, address } = await serve(root, 0);
      /** @type {string[]} */
      const faults = [];
      context.on("request", (request) => {
        if (
          !request
            .url()
            .replace(/^blob:/, "")
            .startsWith(address)
        )
          faults.push(request.url());
      });
      context.on("weberror", (error) => faults.push(error.error().message));
      const goOffline = () => server.close().closeAllConnections();
      await use({ address: `${address}games/sum-2026/`, folder, release, goOffline });
      goOffline();
      expect(faults).toEqual([]);
    },
    visitor: async ({ page, hasTouch }, use) =>
      use(await new Visitor(page, hasTouch).watchStatus()),
  }),
);
