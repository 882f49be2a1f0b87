// The picture alone, and the zip for itch.io.

import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";
import * as rig from "../rig.js";
import { FIRE, cmake, holds, play, source } from "./toy.js";

const device = { viewport: { width: 768, height: 576 } };

async function showsThePictureAlone(game) {
    await game.frames(2);
    const box = await game.page.locator("#picture").boundingBox();
    assert.deepEqual(box, { x: 0, y: 0, ...device.viewport });
    assert.ok(await game.page.isHidden("header"));
    assert.ok(await game.page.isHidden("#keys"));
    await game.page.keyboard.down("Space");
    await holds(game, FIRE);
}

test("?embed shows the picture alone, and a phone keeps its pad", async (t) => {
    await showsThePictureAlone(await play(t, { device, query: "?embed" }));
    const phone = await play(t, { device: rig.PHONE, query: "?embed" });
    await phone.page.waitForSelector("#cross");
});

test("the zip for itch.io holds that page as index.html", async (t) => {
    cmake("--build", "build", "--target", "toy_itch");
    const files = String(cmake("-E", "tar", "tf", "build/web/toy.zip"));
    assert.equal(files, "index.html\nlicences.txt\n");
    cmake("-E", "tar", "xf", "build/web/toy.zip");
    await showsThePictureAlone(await play(t, { device, file: path.join(source, "index.html") }));
});
