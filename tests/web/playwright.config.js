import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

export const launchOptions = {
  executablePath:
    process.env.PERENNIAL_CHROMIUM ?? execSync("command -v chromium").toString().trim(),
  // With no GPU, WebGL has to be asked for.
  args: ["--enable-unsafe-swiftshader"],
};

export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export default defineConfig({
  outputDir: "../../build-web/test-results",
  reporter: "list",
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { launchOptions, permissions: ["clipboard-read", "clipboard-write"] },
  projects: [
    { name: "desktop", use: { viewport: { width: 1280, height: 720 } }, grepInvert: /@phone-only/ },
    { name: "phone", use: phone, grep: /@phone/ },
  ],
});
