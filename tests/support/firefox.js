// Stock Firefox, which Playwright cannot drive.
import puppeteer from "puppeteer-core";
import { firefoxPath } from "./browsers.js";

export const launchFirefox = () => puppeteer.launch({ browser: "firefox", executablePath: firefoxPath });

/** The selector of a page hook. */
export const hook = (id) => `[data-testid="${id}"]`;
