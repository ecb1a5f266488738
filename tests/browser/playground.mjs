// The playground's web page. Build it first, with `trunk build` in `examples/playground`. Its controls are tested
// there, with no window. This tries what only a browser has: loading, WebGL, touch, its size, theme and clipboard.

import assert from "node:assert/strict";
import test from "node:test";
import { open } from "./site.mjs";

const { page, faults, root } = await open("../../examples/playground/dist", {
  viewport: { width: 1100, height: 720 },
  colorScheme: "dark",
  hasTouch: true,
  permissions: ["clipboard-read", "clipboard-write"],
});

const look = async (clip) => {
  await page.waitForTimeout(1000);
  return page.screenshot({ clip });
};
const FIELD = { x: 360, y: 60, width: 730, height: 270 };
const CHOICES = { x: 0, y: 140, width: 330, height: 50 };

async function click(x, y) {
  await page.mouse.move(x, y);
  await page.waitForTimeout(300);
  await page.mouse.click(x, y, { delay: 100 });
  await page.waitForTimeout(300);
}

const status = page.locator("#status");

test("it says that it is loading, and then draws and moves by itself", async () => {
  const held = new Promise((hold) => page.route("**/*.wasm", hold, { times: 1 }));
  await page.goto(`${root}index.html`, { waitUntil: "commit" });
  const download = await held;
  assert.match(await status.innerText(), /^Loading the toward playground/);
  await download.continue();
  await status.waitFor({ state: "detached" });

  await page.waitForFunction(() => document.querySelector("canvas").width === 1100);
  const views = [await look(FIELD), await look(FIELD), await look(FIELD), await look(FIELD)];
  assert.ok(views.some((view) => !view.equals(views[0])));
});

test("a number that is typed with no Enter reaches the clipboard", async () => {
  await click(185, 202);
  await page.keyboard.type("2,125 s", { delay: 100 });
  await click(98, 155); // HalfLife
  await click(268, 155); // SmoothTime
  await click(30, 279);
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^\/\/ Once.*\nuse ext::\*;\n.*SmoothTime\(2\.125\)/);
});

test("it takes the browser's theme and size", async () => {
  const dark = await look(CHOICES);
  assert.ok(dark.equals(await look(CHOICES)));
  await page.emulateMedia({ colorScheme: "light" });
  assert.ok(!dark.equals(await look(CHOICES)));
  await page.setViewportSize({ width: 640, height: 480 });
  await page.waitForFunction(() => document.querySelector("canvas").height === 480);
  assert.deepEqual(faults, []);
});

test("on a phone, the first swipe scrolls the controls", async () => {
  await page.setViewportSize({ width: 390, height: 800 });
  await page.reload();
  await status.waitFor({ state: "detached" });
  const controls = { x: 0, y: 300, width: 370, height: 80 };
  const before = await look(controls);
  assert.ok(before.equals(await look(controls)));
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: 300, y: 505 });
  for (let y = 485; y > 320; y -= 20) {
    await page.waitForTimeout(100);
    await touch("touchMove", { x: 300, y });
  }
  await touch("touchEnd");
  assert.ok(!before.equals(await look(controls)));
});

test("it says so if its code cannot be downloaded", async () => {
  await page.route("**/*.wasm", (route) => route.abort(), { times: 1 });
  await page.reload();
  await status.getByText("could not load").waitFor();
});

test("it says so if there is no WebGL", async () => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.reload();
  await status.getByText("needs WebGL").waitFor();
});
