// Tools that darken a light page take the shapes of our pictures for text, and leave grooves
// brighter than bumps. When one is at work, this switches it off and our own dark theme on.
(() => {
  "use strict";

  const root = document.documentElement;

  function useDarkTheme() {
    root.style.colorScheme = "dark";
    for (const rule of /** @type {HTMLLinkElement} */ (document.getElementById("styles")).sheet?.cssRules ?? []) {
      if (rule instanceof CSSMediaRule && rule.media.mediaText.endsWith("(prefers-color-scheme: dark)")) rule.media.mediaText = "screen";
    }
  }

  /** Chromium's Auto Dark Mode gives itself away: it makes the system's light background dark. */
  function isAutoDark() {
    const probe = root.appendChild(document.createElement("div"));
    probe.style.cssText = "color-scheme: light; background-color: Canvas";
    const red = Number(/\d+/.exec(getComputedStyle(probe).backgroundColor));
    probe.remove();
    return red < 128 && !matchMedia("(forced-colors: active)").matches;
  }

  /** The extension Dark Reader marks the page, and leaves it alone once it finds this meta element. */
  function replaceDarkReader() {
    if (root.dataset.darkreaderMode !== "dynamic" || root.dataset.darkreaderScheme !== "dark") return;
    marks.disconnect();
    document.head.append(Object.assign(document.createElement("meta"), { name: "darkreader-lock" }));
    useDarkTheme();
  }

  const marks = new MutationObserver(replaceDarkReader);
  marks.observe(root, { attributeFilter: ["data-darkreader-mode", "data-darkreader-scheme"] });
  if (isAutoDark()) useDarkTheme();
  replaceDarkReader();
})();
