// The player's own run, and a recording that may be on show in its place. Each has an instance of
// the module to itself, so nothing that a recording does can reach the player's game.

import { DEVICE } from "./controls.js";
import { byId, causeOf, setClasses } from "./dom.js";
import { Engine } from "./engine.js";
import { describeGame, showFailure } from "./guide.js";

/** @import { Page } from "./page.js" */

const NO_LEVEL = -1;
const MAX_SCRIPT_SIZE = 16 << 20;

/** @param {string} name */
function numberInAddress(name) {
    const text = new URLSearchParams(location.search).get(name);
    if (text !== null && !/^\d{1,9}$/.test(text)) {
        throw new Error(`the ${name} is a number of up to nine digits, not '${text}'`);
    }
    return text === null ? undefined : Number(text);
}

export class Runs {
    /** @type {Engine | undefined} None before the start, or after a crash. */
    own;
    /** @type {Engine | undefined} */
    guest;
    /** A dropped recording ends with its input. After one from the console, the player plays on. */
    guestEnds = false;
    isHandheld = matchMedia("(pointer: coarse)").matches;

    /**
     * @param {Page} page
     * @param {WebAssembly.Module} module
     */
    constructor(page, module) {
        this.page = page;
        this.module = module;
    }

    get current() {
        return this.guest ?? this.own;
    }

    async create() {
        const { sound, store, keyboard } = this.page;
        const engine = await Engine.create(this.module, {
            sound: (samples) => sound.play(samples),
            load: (name, room) => store.read(name, room),
            store: (name, text) => store.write(name, text),
            keycap: (control) => keyboard.caps.get(control)?.charCodeAt(0) ?? 0,
        });
        engine.c.prepare(this.isHandheld, Boolean(document.fullscreenEnabled));
        return engine;
    }

    /**
     * Puts a run on show, and gives it what the one before knew of the page.
     * @param {Engine | undefined} own
     * @param {Engine | undefined} guest
     */
    show(own, guest) {
        const device = this.current?.c.device() ?? (this.isHandheld ? DEVICE.touch : DEVICE.keys);
        this.own = own;
        this.guest = guest;
        setClasses({ watching: guest });
        this.page.act((engine) => {
            byId("failure").hidden = true;
            engine.c.use_device(device);
            engine.c.focus(true);
            engine.c.hide(this.page.isCovered);
            this.page.fullscreen.report();
            this.page.describe(engine);
            this.page.picture.show(engine);
        });
    }

    /** The address may say ?level=N and ?seed=N, like the flags. */
    async play() {
        const engine = await this.create();
        describeGame(engine);
        const seed = numberInAddress("seed") ?? crypto.getRandomValues(new Uint32Array(1))[0];
        engine.check(engine.c.start(seed, numberInAddress("level") ?? NO_LEVEL));
        this.show(engine, undefined);
        if (this.page.store.isClosed) {
            this.page.notify(
                "This browser lets the game store nothing. Your progress will be lost when the page closes.",
            );
        }
    }

    /**
     * Nothing changes unless the whole script is good.
     * @param {Uint8Array} script
     * @param {boolean} atOnce
     */
    async replay(script, atOnce) {
        const engine = await this.create();
        engine.check(engine.c.start_script(engine.put(script), script.length));
        if (atOnce) {
            engine.c.finish_script();
        }
        // This pauses the player's game and stores it.
        this.own?.c.focus(false);
        this.own?.c.hide(true);
        this.guestEnds = !atOnce;
        this.show(this.own, engine);
        return engine;
    }

    /** @param {File} file */
    async watch(file) {
        try {
            if (file.size > MAX_SCRIPT_SIZE) {
                throw new Error("a recording is at most 16 MiB");
            }
            const engine = await this.replay(new Uint8Array(await file.arrayBuffer()), false);
            const doubt = engine.c.script_is_newer()
                ? " It is from a newer version of the game, and may play out differently."
                : "";
            engine.notify(`Watching ${file.name}.${doubt} Your own game comes back afterwards.`);
        } catch (error) {
            this.page.notify(`${file.name} cannot be played as a recording: ${causeOf(error)}`);
        }
    }

    /** After each frame. */
    follow() {
        const c = this.guest?.c;
        if (c && (c.take_quit_wish() || (this.guestEnds && c.script_is_over()))) {
            this.stopWatching();
        }
    }

    stopWatching(reason = "The recording is over.") {
        this.show(this.own, undefined);
        byId("failure").hidden = Boolean(this.own);
        this.page.notify(`${reason} This is your own game again.`);
    }

    /** @param {unknown} error */
    crash(error) {
        if (this.guest && this.own) {
            this.stopWatching("The recording made the game stop.");
        } else {
            this.show(undefined, undefined);
            showFailure(error);
        }
    }
}

/** @param {Page} page */
export function listenToDrops(page) {
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", async (event) => {
        event.preventDefault();
        const file = event.dataTransfer?.files[0];
        if (file) {
            await page.runs.watch(file);
        }
    });
}
