/** Says why, if the page cannot start. A plain script in old syntax, so that an old browser can run it. */

{
  const isModern = ["selector(:has(a))", "selector(&)", "(mask-image: none)"].every((feature) => CSS.supports(feature));
  const isSite = "site" in document.documentElement.dataset;
  const isParsed = new Promise((resolve) => {
    if (document.readyState === "loading") document.addEventListener("readystatechange", resolve);
    else resolve(null);
  });
  let isExplaining = false;

  /** @type {(id: string) => DocumentFragment} */
  const copyOf = (id) =>
    document.importNode(/** @type {HTMLTemplateElement} */ (document.getElementById(id)).content, true);

  /** @type {(finding: {cause: string, file?: string}, detail: string) => void} */
  const show = ({ cause, file }, detail) => {
    const notice = /** @type {HTMLElement} */ (copyOf("cannot-start").firstElementChild);
    const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
    const again = /** @type {HTMLElement} */ (notice.querySelector("button"));
    notice.prepend(copyOf(cause));
    if (cause === "too-old") notice.append(detail);
    again.onclick = () => location.reload();
    // Styled here, since the style sheet may be what is missing.
    notice.style.cssText =
      "max-width:30em;margin:12vh auto;padding:0 24px;font:18px/1.4 system-ui;overflow-wrap:anywhere";
    again.style.cssText = "width:100%;min-height:48px;font-size:16px";
    for (const line of notice.querySelectorAll("p")) {
      line.textContent = line.textContent.replace("{file}", file || "");
      line.style.margin = "0 0 20px";
    }
    screen.style.display = "none";
    document.body.prepend(notice);
    const isKept = "holdsGames" in document.documentElement.dataset;
    if (cause === "not-loaded" && !isKept) addEventListener("online", () => location.reload());
    addEventListener("popstate", () => {
      if (!document.querySelector(".screen")) return;
      notice.remove();
      screen.style.display = "";
      isExplaining = false;
    });
  };

  /** @type {(cause: string, file: string, detail?: string) => Promise<void>} */
  const explain = async (cause, file, detail = "") => {
    // A running page explains its own troubles, but on the site not those of a style sheet.
    if (isExplaining || (document.querySelector(".screen") && !(isSite && /\.css$/.test(file)))) return;
    isExplaining = true;
    await isParsed;
    const finding = isSite && file ? await Reflect.get(window, "findCause")(cause, file) : { cause };
    if (finding) show(finding, detail);
  };

  /** @type {(url: string) => string} */
  const ownFile = (url) => (/\/(?:static|releases\/\w+)\/([\w/.-]+)$/.exec(url) || ["", ""])[1];

  /** @type {(message: string) => Promise<void>} */
  const explainError = (message) => {
    const unloaded = /([\w/.-]+) did not load$/.exec(message);
    return unloaded ? explain("not-loaded", unloaded[1]) : explain("too-old", "main.js", message);
  };

  // What an extension or a messenger adds to the page fails in its own ways, which are no concern of ours.
  addEventListener("error", (event) => ownFile(event.filename || "") && explainError(event.message));
  addEventListener("unhandledrejection", ({ reason }) => / did not load$/.test(reason) && explainError(String(reason)));
  /** @param {HTMLLinkElement} link */
  const isEmpty = (link) => {
    try {
      return !link.sheet || link.sheet.cssRules.length === 0;
    } catch (_) {
      return true;
    }
  };
  /** @param {Event} event A style sheet of a wrong type counts as loaded, but is empty. */
  const checkElement = ({ type, target }) => {
    const isSheet = target instanceof HTMLLinkElement && target.rel === "stylesheet";
    const file = ownFile(isSheet ? target.href : target instanceof HTMLScriptElement ? target.src : "");
    if (file && (type === "error" || (isSheet && isEmpty(target)))) explain("not-loaded", file);
  };
  for (const type of ["load", "error"]) document.addEventListener(type, checkElement, true);
  if (!isModern) explain("too-old", "");
}
