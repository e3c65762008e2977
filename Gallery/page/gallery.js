import "../styles/page.css";
import { icon } from "../art/icons.js";
import { el, withAttributes } from "../core/dom.js";
import { sceneNames } from "../core/live-scene.js";
import { groupStarts, views } from "../scenes/index.js";
import { tools } from "./contents.js";
import { showScene } from "./scene-page.js";
import { settings } from "./settings.js";

/** Builds the page, and from then on shows whatever its address names. */
export function showGallery() {
  const scenes = sceneNames().filter((name) => views.has(name));
  const links = new Map([...scenes, ...tools.keys()].map((name) => [name, link(name)]));
  const main = el("main");
  let leaving = new AbortController();
  let current = "";

  function show() {
    const [asked, ...query] = location.hash.slice(1).split("?");
    leaving.abort();
    leaving = new AbortController();
    current = links.has(asked) ? asked : scenes[0];
    document.title = `${titleOf(current)} · Fluid`;
    for (const [name, link] of links) link.ariaCurrent = name === current ? "page" : null;
    links.get(current)?.scrollIntoView({ block: "nearest", inline: "center" });

    const root = el("div");
    main.replaceChildren(root);
    const view = views.get(current);
    if (view) showScene(root, current, view, leaving.signal);
    else tools.get(current)?.mount(root, new URLSearchParams(query.join("?")), leaving.signal);
    if (asked && asked !== current)
      main.append(withAttributes(el("p.notice", `There is no scene called “${asked}”.`), { role: "alert" }));
  }

  /** @param {KeyboardEvent} event */
  function turnPage(event) {
    const isTyping =
      event.target instanceof Element &&
      event.target.matches("textarea, input:not([type=checkbox], [type=radio], [type=range])");
    if (!["[", "]"].includes(event.key) || isTyping || event.metaKey || event.ctrlKey) return;
    const names = [...links.keys()];
    location.hash = names.at((names.indexOf(current) + (event.key === "]" ? 1 : -1)) % names.length) ?? "";
  }

  document.body.append(navigation(links), main);
  addEventListener("keydown", turnPage);
  addEventListener("hashchange", () => {
    show();
    /** @type {HTMLElement | null} */ (main.querySelector("[data-stage]"))?.focus({ preventScroll: true });
  });
  // These two are fixed when a scene is created, so that its recording plays back the same.
  for (const setting of [settings.rightToLeft, settings.reduceMotion]) {
    setting.listeners.add(() => {
      if (!views.has(current)) return;
      const [focused, scrolled] = [document.activeElement?.id ?? "", scrollY];
      show();
      scrollTo(0, scrolled);
      document.getElementById(focused)?.focus();
    });
  }
  show();
}

/** @param {string} name */
const titleOf = (name) => (views.get(name) ?? tools.get(name))?.title ?? name;

/** @param {string} name */
const link = (name) => withAttributes(el("a", titleOf(name)), { href: `#${name}` });

/** @param {Map<string, HTMLElement>} links */
function navigation(links) {
  const list = el("div.links");
  const [firstTool] = tools.keys();
  for (const [name, link] of links) {
    const heading = name === firstTool ? "Tools" : groupStarts.get(name);
    if (heading) list.append(el("h2", heading));
    list.append(link);
  }
  const brand = el("div.brand", el("span.logo", icon("spring")), el("b", "Fluid"));
  const promise = el(
    "p.promise",
    "Interfaces that answer at once, can be caught, and change course. All motion here is the Swift package itself.",
  );
  return withAttributes(el("nav", brand, promise, list), { "aria-label": "Scenes" });
}
