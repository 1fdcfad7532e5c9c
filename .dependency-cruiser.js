/** The page's import layers, which `npm run check` keeps. An import of types alone, in a comment, does not count. */

const WEB = "^src/dreamwalk/web/";
/** Lowest first. A layer may import those before it, and the files beside the folders may import any. */
const LAYERS = ["vendor", "core", "transport", "ui", "table", "modules", "features", "screens", "site"];

const inAny = (folders) => `${WEB}(${folders.join("|")})/`;
const rule = (name, from, to, more) => ({ name, severity: "error", from, to, ...more });

export default {
  forbidden: [
    ...LAYERS.map((layer, at) =>
      rule(`${layer}-imports-upward`, { path: inAny([layer]) }, { pathNot: inAny(LAYERS.slice(0, at + 1)) }),
    ),
    rule("workers-have-no-page", { path: inAny(["workers"]) }, { path: inAny(LAYERS.slice(LAYERS.indexOf("ui"))) }),
    rule("folders-in-a-cycle", { path: `${WEB}(features|modules)/[^/]+$` }, { circular: true }, { scope: "folder" }),
  ],
};
