// A visitor with a phone. It reads one wish a line as JSON, and answers each with one line.
// Its browser is Chromium, or Firefox if DOUBLEPOST_BROWSER says so.

import { execSync } from "node:child_process";
import { createInterface } from "node:readline";
import axe from "axe-core";
import { chromium, firefox } from "playwright-core";
import { Wire } from "./wire.js";

const PHONE = { width: 390, height: 720 };
const program = (name) => execSync(`command -v ${name}`, { encoding: "utf8" }).trim();
const browser = await (process.env.DOUBLEPOST_BROWSER === "firefox"
  ? firefox.launch({
      channel: "moz-firefox",
      executablePath: program("firefox-esr"),
      // The driver loses a page that Back takes from the cache.
      firefoxUserPrefs: { "browser.sessionhistory.max_total_viewers": 0 },
    })
  : chromium.launch({
      executablePath: program("chromium"),
      args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
    }));
const wire = await Wire.open();
const page = await browser.newPage({ viewport: PHONE });
let complaints = [];
// For a screenshot in Firefox the driver adds the style `body {}`, which the site's policy refuses.
const isTheDrivers = (text) => text.includes("sha256-YjaKGiklmzC6wjXA513HAMmzus8VE61XCOT+SmwNZWA=");
page.on("pageerror", (error) => isTheDrivers(error.message) || complaints.push(error.message));
page.on("console", (message) => message.type() === "error" && !wire.wasFaulty && complaints.push(message.text()));

const square = (name) => page.locator(`[data-square=${name}]`);
const named = (words) => page.getByText(words, { exact: true }).filter({ visible: true }).first();
const has = async (selector) => (await page.locator(selector).count()) > 0;

async function settled() {
  if (!wire.isFaulty && (await has("#panel"))) await page.waitForSelector("#panel:not([aria-busy]) > *", { state: "attached" });
  if (!wire.isFaulty && (await has("#invention"))) await page.waitForSelector("#invention:not([aria-busy])");
}

async function open(url, language) {
  await page.goto("about:blank");
  await page.goto(wire.to(url, language));
  await settled();
}

/** In Firefox the driver's own click scrolls to what is in sight already. */
async function tap(target) {
  await target.evaluate((it) => it.scrollIntoView({ block: "nearest" }));
  const { x, y, width, height } = await target.boundingBox();
  await (await target.evaluate((it) => it.matches("a:not([href^='#'])")) ? target.click() : page.mouse.click(x + width / 2, y + height / 2));
}

async function byKeys(name) {
  await page.locator("[data-square][tabindex='0']").focus();
  const turned = (await has(".flipped")) ? -1 : 1;
  const at = await page.evaluate(() => document.activeElement.dataset.square);
  for (const [axis, less, more] of [[0, "ArrowLeft", "ArrowRight"], [1, "ArrowDown", "ArrowUp"]]) {
    const distance = turned * (name.charCodeAt(axis) - at.charCodeAt(axis));
    for (let count = 0; count < Math.abs(distance); count++) await page.keyboard.press(distance < 0 ? less : more);
  }
  await page.keyboard.press("Enter");
}

async function onBoard({ from, to }, way) {
  if (from && way === "drag") await square(from).dragTo(square(to));
  else for (const name of [from, to].filter(Boolean)) await (way === "keys" ? byKeys(name) : tap(square(name)));
}

/** Those of the board, what is due, its buttons, the bank and the offers that the screen does not show whole. */
function outOfSight() {
  const parts = ".squares:not(#invention *), .offer, #due :is(.due, .actions > *, .bank), #choosing button, #trouble p, .verdict";
  const isOut = ({ top, bottom, right }) => top < -1 || bottom > innerHeight + 1 || right > innerWidth + 1;
  return [...document.querySelectorAll(parts)].filter((it) => isOut(it.getBoundingClientRect())).map((it) => it.outerHTML.slice(0, 60));
}

function seen() {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((it) => !it.closest("[hidden]"));
  const text = (selector) => all(selector).map((it) => it.textContent).join(" ").replace(/\s+/g, " ").trim();
  const pieces = all(".squares > *").map((it, at) => [it.children[0].className, "abcdefgh"[at % 8], 8 - (at >> 3)]);
  return {
    pieces: pieces.filter(([piece]) => piece).map((parts) => parts.join("")).join(" "),
    arrows: all(".board polygon").map((it) => it.getAttribute("class")).join(" "),
    due: text(".due"),
    note: text(".note"),
    score: text("#steps .notation"),
    announced: text("#announcement"),
    invention: text("#invention :is(code, .verdict, .own-piece)"),
    targets: all(".own-piece .target").length.toString(),
    trouble: text("#trouble p"),
    typed: document.getElementById("typed")?.value,
    settings: all("select").map((it) => it.value).join(" "),
    focus: document.activeElement.dataset.square ?? document.activeElement.textContent.trim().slice(0, 20),
    mailtos: all(".send a").filter((it) => getComputedStyle(it).visibility === "visible").map((it) => it.href),
    address: location.pathname + location.search + location.hash,
  };
}

/** What a deed can begin with, beside squares and the words on a button. */
const verbs = {
  type: (text) => page.fill("#typed", text).then(() => page.keyboard.press("Enter")),
  /** An id, and what to type into that field or choose in it. */
  async set(words) {
    const [id, text] = words.split(" ");
    const field = page.locator(`#${id}`);
    if (await has(`select#${id}`)) await field.selectOption(text);
    else await field.clear().then(() => field.pressSequentially(text));
  },
  press: (key) => page.keyboard.press(key),
  click: (words) => tap(named(words)),
  enter: (words) => named(words).press("Enter"),
  house: (side) => page.selectOption("[name=house]", side),
  wire: (state) => wire.set(state),
  await: (state) => page.waitForSelector(`#trouble [data-state=${state}]`),
  reload: () => page.reload(),
  leave: () => page.click("header a").then(() => page.waitForSelector(".welcome")).then(() => page.goBack()),
  /** The first legal steps, until a mail is ready. A pawn becomes the last piece that is offered. */
  async any(_, way) {
    while (!(await has(".send"))) {
      await onBoard(await page.locator("button[data-to]").first().evaluate((it) => ({ ...it.dataset })), way);
      if (await has("#choices button")) await page.locator("#choices button").last().click();
      await settled();
      complaints.push(...(await page.evaluate(outOfSight)));
    }
  },
};

const wishes = {
  /** Answers with what is seen at first and after each deed, and complains of whatever is due but out of sight. */
  async act({ url, language, way, deeds }) {
    const sights = [];
    for (const deed of [null, ...deeds]) {
      const [, from, to] = deed?.match(/^([a-h][1-8])?([a-h][1-8])$/) ?? [];
      const [verb, ...words] = deed?.split(" ") ?? [];
      if (!deed) await open(url, language);
      else if (to) await onBoard({ from, to }, way);
      else if (Object.hasOwn(verbs, verb)) await verbs[verb](words.join(" "), way);
      else await verbs.click(deed);
      if (deed !== "wire mended") await settled();
      await page.waitForLoadState();
      await page.evaluate(() => new Promise(requestAnimationFrame));
      const out = await page.evaluate(outOfSight);
      if (!url.includes("/rules/")) complaints.push(...out.map((it) => `out of sight after ${deed}: ${it}`));
      sights.push(await page.evaluate(seen));
    }
    return { sights };
  },

  /** Leaves screenshots, and complains of whatever is too wide or not accessible. */
  async look({ url, screenshots }) {
    for (const [width, colorScheme] of [[360, "light"], [360, "dark"], [1100, "light"], [1100, "dark"]]) {
      await page.setViewportSize({ width, height: 800 });
      await page.emulateMedia({ colorScheme });
      if (colorScheme === "light") await open(url);
      await page.screenshot({ path: `${screenshots}-${width}-${colorScheme}.png`, fullPage: true });
      if ((await page.evaluate(() => document.documentElement.scrollWidth)) > width) complaints.push(`wider than ${width}`);
      const { violations } = await page.evaluate(`${axe.source}; axe.run({ preload: false })`);
      complaints.push(...violations.map(({ id, nodes }) => `${id} at ${width}, ${colorScheme}: ${nodes[0].html}`));
    }
    await page.setViewportSize(PHONE);
    return {};
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const wish = JSON.parse(line);
  const answer = await wishes[wish.wish](wish).catch((error) => (complaints.push(error.message), {}));
  console.log(JSON.stringify({ ...answer, complaints }));
  complaints = [];
}
await browser.close();
wire.close();
