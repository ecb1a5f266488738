// The API docs as a reader meets them. Build them first, with `cargo doc --all-features --no-deps`.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import test from "node:test";
import { open } from "./site.mjs";

const { page, faults, root } = await open("../../target/doc", { viewport: { width: 1280, height: 800 } });

const SEARCHES = {
  camera: ["manual/cameras", "struct.TowardFollower"],
  deadzone: ["manual/cameras"],
  "dead zone": ["manual/cameras"],
  tween: ["struct.TowardTween"],
  easing: ["#method.update_with"],
  smoothstep: ["#method.ease_toward"],
  scatter: ["#method.rand_in_circle"],
  physics: ["manual/physics", "#method.velocity_toward"],
  "rigid body": ["#method.velocity_toward"],
  "PD controller": ["#method.velocity_toward"],
  predict: ["#method.update"],
  "per axis": ["struct.TowardFollower"],
  Rot2: ["PlanarRotation"],
  exponential: ["#method.smerp", "#method.smerp_at_rate"],
  jitter: ["#method.follow", "manual/choosing"],
  deterministic: ["manual/guarantees"],
  shake: ["manual/tweens"],
  underdamped: ["#method.spring_toward"],
  serde: ["manual/saving"],
};

for (const [term, wanted] of Object.entries(SEARCHES)) {
  test(`a search for "${term}" leads to ${wanted}`, async () => {
    await page.goto(`${root}ext/index.html?search=${encodeURIComponent(term)}`);
    const results = page.locator(".search-results.active a");
    for (const part of wanted) {
      await results.and(page.locator(`[href*="${part}"]`)).first().waitFor({ timeout: 10_000 });
    }
  });
}

const chapters = readdirSync("../../docs").filter((file) => file.endsWith(".md") && file !== "contributing.md");
const manual = chapters.map((file) => `manual/${file.replace(".md", "").replace("-", "_")}/index.html`);
const items = readdirSync("../../target/doc/ext").filter((file) => /^(struct|trait|enum)\..*html$/.test(file));

for (const path of ["index.html", "toward_types/index.html", ...manual, ...items]) {
  test(`${path} has no broken link or picture`, async () => {
    await page.goto(`${root}ext/${path}`);
    const broken = await page.evaluate(async () => {
      const leadsSomewhere = async ({ href, hash }) => {
        const response = await fetch(href);
        return response.ok && (!hash || (await response.text()).includes(`id="${decodeURIComponent(hash.slice(1))}"`));
      };
      // The docs of trait impls are mostly other crates'.
      const all = (tag) => [...document.querySelectorAll(`.docblock ${tag}`)].filter((it) => !it.closest("#trait-implementations-list, #blanket-implementations-list"));
      const links = all("a").filter((link) => link.origin === location.origin && link.getAttribute("href") !== "#");
      const sound = await Promise.all(links.map(leadsSomewhere));
      return [...links.filter((_, at) => !sound[at]), ...all("img").filter((img) => !img.naturalWidth)].map((it) => it.outerHTML);
    });
    assert.deepEqual([...broken, ...faults.splice(0)], []);
  });
}

test("the front page has its picture, and nothing on it scrolls sideways", async () => {
  await page.goto(`${root}ext/index.html`);
  assert.equal(await page.locator(".docblock img").count(), 1);
  const tooWide = (parts) => parts.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.innerText);
  assert.deepEqual(await page.locator("html, .docblock > *, .docblock table, .docblock pre").evaluateAll(tooWide), []);
});

test("in every frame of the moving picture, only the usual lerp's dot is out of its ring", async () => {
  await page.goto(`${root}ext/index.html`);
  await page.goto(await page.locator(".docblock img").getAttribute("src"));
  await page.evaluate(() => document.documentElement.pauseAnimations());
  for (let frame = 0; frame < 54; frame++) {
    const apart = await page.evaluate(async (time) => {
      document.documentElement.setCurrentTime(time);
      await new Promise(requestAnimationFrame);
      const places = [...document.querySelectorAll("circle:has(animate)")].map((circle) => circle.cx.animVal.value);
      return places.filter((_, at) => at % 2 === 0).map((ring, lane) => Math.abs(places[2 * lane + 1] - ring));
    }, (frame + 0.5) / 30);
    assert.ok(apart.length === 6 && apart.pop() > 20 && apart.every((gap) => gap < 0.2), `frame ${frame}: ${apart}`);
  }
});
