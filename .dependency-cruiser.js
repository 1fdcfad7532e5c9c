/** The page's import layers, which `npm run check` keeps. An import of types alone, in a comment, does not count. */

const WEB = "^src/dreamwalk/web/";
const POST = `${WEB}features/phones/post/`;
const LIBRARIES = "node_modules/";
/** Lowest first. A layer may import those before it, and the files beside the folders may import any. */
const LAYERS = ["vendor", "core", "transport", "ui", "table", "modules", "features", "screens", "site"];

const inAny = (folders) => `${WEB}(${folders.join("|")})/`;
const rule = (name, from, to, more) => ({ name, severity: "error", from, to, ...more });

export default {
  forbidden: [
    ...LAYERS.map((layer, at) =>
      rule(
        `${layer}-imports-upward`,
        { path: inAny([layer]) },
        { pathNot: [inAny(LAYERS.slice(0, at + 1)), LIBRARIES] },
      ),
    ),
    rule("workers-have-no-page", { path: inAny(["workers"]) }, { path: inAny(LAYERS.slice(LAYERS.indexOf("ui"))) }),
    // It is bundled apart, so it would get a second copy of the page's state, and the page all its libraries.
    rule("post-stands-alone", { path: POST }, { pathNot: [POST, LIBRARIES] }),
    rule("only-post-has-libraries", { pathNot: [POST, LIBRARIES] }, { path: [POST, LIBRARIES] }),
    rule("folders-in-a-cycle", { path: `${WEB}(features|modules)/[^/]+$` }, { circular: true }, { scope: "folder" }),
  ],
  options: {
    doNotFollow: { path: LIBRARIES },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import"] },
  },
};
