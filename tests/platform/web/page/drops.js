// Files that are dropped on the page.

import assert from "node:assert/strict";
import test from "node:test";
import { pauses, play } from "./toy.js";

const drop = (game, contents, name = "run.txt") =>
    game.page.evaluate(
        ([bytes, fileName]) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array(bytes)], fileName));
            dispatchEvent(new DragEvent("drop", { dataTransfer }));
        },
        [[...Buffer.from(contents)], name],
    );

test("a bad drop is named as text, and changes nothing", async (t) => {
    const game = await play(t);
    let fires = 0;
    for (const [contents, cause] of [
        ["", /no input/],
        ["bitplane-input 1\ngame toy\n0 fire\n", /no input/],
        [Buffer.from("89504e470d0a1a0a0000000d", "hex"), /line 1/],
        ["<img src=x>", /line 1: .*<img/],
        ["game convoy\n1 fire", /line 1: this script is for 'convoy'/],
        ["bitplane-input 9\n1 fire", /needs a newer release/],
        ["level 9\n1 fire", /no level 9/],
        [`${"1 fire\n".repeat(500)}1 fly`, /line 501: 'fly'/],
    ]) {
        await drop(game, contents, `<b>Zoë ${fires}`);
        assert.match(await game.notice(new RegExp(`^<b>Zoë ${fires} cannot be played`)), cause);
        await game.key("Space");
        assert.match(await game.stored("saves"), new RegExp(`kept fires ${++fires}\n`));
    }
    assert.equal(await game.page.locator("b, img").count(), 0);
});

const pressKeys = (keys) => async (game) => {
    for (const key of keys) {
        await game.page.keyboard.press(key);
    }
};

test("a setting that is changed while watching holds in the player's game", async (t) => {
    const game = await play(t);
    await game.key("Space");
    await drop(game, "99999 -");
    await game.notice(/^Watching/);
    // Fire is moved to Q.
    const down = Array(4).fill("ArrowDown");
    await pressKeys(["Escape", "ArrowDown", "Enter", ...down, "Enter", "KeyQ"])(game);
    await game.page.click("#stop");
    await game.notice(/your own game again/);
    await game.key("Escape");
    await game.key("KeyQ");
    assert.equal((await game.state()).fires, 2);
});

for (const [ending, last, end] of [
    ["ends", "50 -", () => {}],
    ["is stopped by its button", "99999 -", (game) => game.page.click("#stop")],
    ["is stopped from the menu", "99999 -", pressKeys(["Escape", "ArrowUp", "Enter"])],
    ["crashes the game", "50 -\n1 jump+start", () => {}],
]) {
    test(`when a dropped recording ${ending}, the player's game is back and saves`, async (t) => {
        const game = await play(t);
        await game.key("Space");
        await drop(game, `\uFEFF1 fire\r\n1 -\r\n1 fire\r\n1 -\r\n1 fire @7,9\r\n${last}`);
        await game.until((state) => state.fires === 3 && state.x === 7);
        assert.match(await game.stored("saves"), /kept fires 1/);
        const [, tick] = (await game.stored("resume")).match(/^end (\d+)/m);

        await end(game);
        await game.notice(/your own game again/);
        await pauses(game);
        assert.equal((await game.state()).tick, Number(tick));
        await game.key("Escape");
        await game.key("Space");
        assert.match(await game.stored("saves"), /kept fires 2/);
        assert.equal(game.page.faults.splice(0).length, Number(ending.startsWith("crashes")));
    });
}
