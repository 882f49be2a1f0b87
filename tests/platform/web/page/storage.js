// What is stored, and the game that is kept for the next visit.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import test from "node:test";
import * as rig from "../rig.js";
import { file, hide, pauses, play, standsStill } from "./toy.js";

const SAVES = "bitplane/toy/saves";

/** Script that stores a file before the page starts. */
const having = (name, text) => `localStorage["bitplane/toy/${name}"] = ${JSON.stringify(text)}`;

test("saves are the desktop's text, and are read with any line ends", async (t) => {
    const game = await play(t);
    await game.key("Space");
    assert.equal(await game.stored("saves"), "bitplane-store 1\nkept fires 1\nend\n");
    const typed = "\uFEFFbitplane-store 1\r\n\r\nkept fires 41\r\nend";
    await game.page.evaluate((pair) => localStorage.setItem(...pair), [SAVES, typed]);
    assert.equal((await game.reloadAfresh()).fires, 41);
});

for (const [moment, leave] of Object.entries({
    "a pause": (game) => game.page.keyboard.press("Escape"),
    "the tab's hiding": (game) => hide(game, true),
    "the help": (game) => game.page.click("#how"),
})) {
    test(`the game is stored on ${moment}, and opens there, paused`, async (t) => {
        const game = await play(t);
        await game.key("Space");
        await leave(game);
        const left = await game.state();
        assert.match(await game.stored("resume"), new RegExp(`\nend ${left.tick}\n$`));
        assert.deepEqual(await game.reload(), left);
        await standsStill(game);
        await game.key("Enter");
    });
}

test("the game is stored every few seconds, and to the tick when the page goes", async (t) => {
    const before = () =>
        addEventListener("pagehide", () => (sessionStorage.left = window.bitplane.state().tick));
    const game = await play(t, { before });
    await game.ticks(2);
    await game.key("Space");
    await rig.until(() => game.stored("resume"));
    await game.ticks(5);
    const { tick } = await game.reload();
    assert.equal(String(tick), await game.page.evaluate(() => sessionStorage.left));
});

test("a long game by mouse takes little room, and comes back exactly", async (t) => {
    const ticks = 30000;
    const lines = Array.from({ length: ticks }, (_, i) => {
        const way = i % 89 ? "1 -" : i % 2 ? "1 left" : "1 right";
        return `${way} @${(i * 7) % 256},${Math.round(96 + 95 * Math.sin(i / 4.5))}\n`;
    }).join("");
    const script = `bitplane-input 2\n${lines}end ${ticks}\n`;
    const game = await play(t);
    await game.page.evaluate(having("resume", script));
    await game.reload();
    await game.key("Enter");
    await game.page.keyboard.press("Escape");
    const left = await game.state();
    const stored = await game.stored("resume");
    assert.ok(stored.length < script.length / 5);
    assert.deepEqual(await game.reload(), left);

    // A mark makes the page set the game aside, as the text that it unpacked.
    await game.page.evaluate(() => (sessionStorage["bitplane/toy/resume.opening"] = "\n"));
    await game.reload();
    assert.ok((await game.stored("resume.damaged-1")).includes(lines));
});

// The sample goes to 100,50. Then it has twice the character that the manual gives for 5 to the
// right and 21 up.
test("a packed game of release 1.1.0 opens", async (t) => {
    const packed = readFileSync(
        path.join(rig.ROOT, "tests/stored/1.1.0/packed-resume.txt"),
        "utf8",
    );
    const game = await play(t, { before: having("resume", packed) });
    const { tick, x, y } = await game.state();
    assert.deepEqual([tick, x, y], [3, 110, 8]);
});

test("the game in progress leaves the last of the room to the saves", async (t) => {
    const game = await play(t);
    await game.page.evaluate(() => {
        let filler = "";
        for (let more = 1 << 24; more >= 1; more /= 2) {
            try {
                localStorage.filler = filler + " ".repeat(more);
                filler = localStorage.filler;
            } catch {
                continue;
            }
        }
        localStorage.filler = filler.slice(1000);
    });
    await game.key("Space");
    await game.page.keyboard.press("Escape");
    await game.notice(/unfinished game could not be stored/);
    assert.match(await game.stored("saves"), /kept fires 1/);
});

test("a run at a level and a script from the console leave the stored game alone", async (t) => {
    const game = await play(t);
    await game.key("Space");
    await game.page.keyboard.press("Escape");
    const stored = await game.stored("resume");
    await game.page.evaluate(() => window.bitplane.replay("5 fire"));
    await game.key("Space");
    await game.page.goto(`${game.page.url()}?level=1`);
    await game.until(() => true);
    await game.key("Space");
    await game.page.keyboard.press("Escape");
    await pauses(game);
    assert.equal(await game.stored("resume"), stored);
});

test("two tabs keep each other's settings", async (t) => {
    const first = await play(t);
    const second = await rig.play(t, "toy", { file, context: first.page.context() });
    for (const key of "Escape ArrowDown ArrowDown ArrowLeft".split(" ")) {
        await first.page.keyboard.press(key);
    }
    await rig.until(() => second.stored("settings"));
    for (const key of "Escape ArrowDown ArrowDown ArrowDown Enter".split(" ")) {
        await second.page.keyboard.press(key);
    }
    assert.match(await second.stored("settings"), /volume 7\nscaling aspect/);
});

for (const [name, what, damaged, newer] of [
    ["saves", "saves and records", "bitplane-store 1\nkept fir", "bitplane-store 2"],
    ["resume", "unfinished game", "bitplane-input 2\n9 fire\n", "bitplane-input 3"],
]) {
    test(`a damaged ${name} file is set aside, and the game stores afresh`, async (t) => {
        const game = await play(t, { before: having(name, damaged) });
        const message = `Your ${what} could not be read. A copy was kept in this browser's storage.`;
        assert.equal(await game.notice(/./), message);
        await game.key("Space");
        await game.page.keyboard.press("Escape");
        assert.equal(await game.stored(`${name}.damaged-1`), damaged);
        assert.match(await game.stored(name), /fire.*\nend/s);
    });

    test(`a newer game's ${name} file is never overwritten`, async (t) => {
        const game = await play(t, { before: having(name, newer) });
        await game.notice(new RegExp(`^Your ${what} came from a newer version`));
        await game.key("Space");
        await game.page.keyboard.press("Escape");
        assert.equal(await game.stored(name), newer);
    });
}

test("a stored game that crashes as it opens is set aside at the next load", async (t) => {
    const game = await play(t);
    await game.page.evaluate(having("resume", "bitplane-input 2\n1 jump+start\nend 1\n"));
    await game.page.reload();
    await game.page.waitForSelector("#failure");
    await game.reload();
    await game.notice(/unfinished game could not be read/);
    await game.ticks(2);
});

for (const [fault, before, message] of [
    [
        "closed",
        `Object.defineProperty(window, "localStorage", { get() { throw new Error(); } })`,
        /^This browser lets the game store nothing/,
    ],
    [
        "full",
        `Storage.prototype.setItem = () => { throw new Error(); }`,
        /could not be stored: this browser's storage may be full/,
    ],
]) {
    test(`with storage that is ${fault}, the game says so and plays on`, async (t) => {
        const game = await play(t, { before });
        await game.key("Space");
        await game.notice(message);
        await game.key("Space");
        assert.equal((await game.state()).fires, 2);
    });
}
