// What the browser tests share: Chromium, the built pages, and the native games to compare with.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BUILD = path.resolve(ROOT, process.env.BUILD ?? "build");
export const GAMES = ["convoy", "dothunt", "stardust"];

export const DESKTOP = { viewport: { width: 1000, height: 700 } };
export const PHONE = {
    viewport: { width: 390, height: 750 },
    deviceScaleFactor: 3,
    isMobile: true,
    hasTouch: true,
};
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 844, height: 360 } };

const PATIENCE = 120_000;

function findChromium() {
    const names = ["chromium", "chromium-browser", "google-chrome"];
    const folders = process.env.PATH.split(path.delimiter);
    const places = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
    return process.env.CHROMIUM ?? places.find(existsSync) ?? assert.fail("no chromium on PATH");
}

const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
    timeout: PATIENCE,
});
after(() => browser.close());

export const pageFile = (name) => path.join(BUILD, "web", `${name}.html`);

/** Runs a native game headless and returns its last state. */
export function native(game, ...flags) {
    const all = ["--headless", "--state", "--checksum", ...flags];
    return JSON.parse(execFileSync(path.join(BUILD, "bin", game), all));
}

/** Polls until `look` gives what `wanted` accepts, and returns that. */
export async function until(look, wanted = Boolean) {
    const deadline = Date.now() + PATIENCE;
    for (;;) {
        const seen = await look();
        if (wanted(seen)) {
            return seen;
        }
        assert.ok(Date.now() < deadline, `waited for ${wanted}, and saw ${JSON.stringify(seen)}`);
        await new Promise((resolve) => setTimeout(resolve, 20));
    }
}

/**
 * Opens a page from disk, offline and with empty storage. The test fails if the page throws or asks
 * for anything outside the build's web folder.
 */
export async function visit(t, name, { device = DESKTOP, query = "", before } = {}) {
    const context = await browser.newContext({ ...device, offline: true });
    context.setDefaultTimeout(PATIENCE);
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
        const local = request.url().startsWith(pathToFileURL(path.join(BUILD, "web")).href);
        if (!local && !request.url().startsWith("data:")) {
            faults.push(`request for ${request.url()}`);
        }
    });
    t.after(async () => {
        await context.close();
        assert.deepEqual(faults, []);
    });
    if (before) {
        await page.addInitScript(before);
    }
    await page.goto(pathToFileURL(pageFile(name)) + query);
    return Object.assign(page, { faults });
}

/** A game in a page, once it has started. */
export async function play(t, name, options) {
    const page = await visit(t, name, options);
    const devtools = await page.context().newCDPSession(page);
    let fingers = [];
    const game = {
        page,
        state: () => page.evaluate(() => window.bitplane?.state()),
        until: (wanted) => until(game.state, (state) => state && wanted(state)),
        stored: (file) => page.evaluate((key) => localStorage[key], `bitplane/${name}/${file}`),

        /** Lets at least this many ticks pass. */
        async ticks(count) {
            const { tick } = await game.state();
            return game.until((state) => state.tick >= tick + count);
        },

        /** Lets the browser draw this many frames, whether or not the game is running. */
        frames: (count) =>
            page.evaluate(async (left) => {
                while (left-- > 0) {
                    await new Promise(requestAnimationFrame);
                }
            }, count),

        /** Presses a key, and waits until the game has seen it go down and up. */
        async key(code) {
            await page.keyboard.press(code);
            await game.ticks(2);
        },

        async reload() {
            await page.reload();
            return game.until(() => true);
        },

        /** Puts a finger on each of these places, moving those that are down and lifting the rest. */
        async touch(...places) {
            const send = (type, touchPoints) =>
                devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
            const next = places.map(({ x, y }, id) => ({ x, y, id }));
            if (next.length < fingers.length) {
                await send("touchEnd", fingers.slice(next.length));
            } else {
                await send(next.length > fingers.length ? "touchStart" : "touchMove", next);
            }
            fingers = next;
        },

        /** A place in an element, in parts of its width and height. */
        async place(selector, across = 0.5, down = 0.5) {
            const { x, y, width, height } = await page.locator(selector).boundingBox();
            return { x: x + width * across, y: y + height * down };
        },

        async tap(place) {
            await game.touch(typeof place === "string" ? await game.place(place) : place);
            await game.touch();
        },
    };
    await game.until(() => true);
    return game;
}
