// Finds the browsers that `./dev` installs.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Playwright's launch options. With no path, it uses the Chromium that it downloaded. */
export const chromiumOptions = {
  executablePath: process.env.CHROMIUM || onPath("chromium", "google-chrome"),
  args: [
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
};

export const firefoxPath = process.env.FIREFOX || onPath("firefox-esr", "firefox");
