/** Says why, if the page cannot start. A plain script in old syntax, so that an old browser can run it. */

{
  const isModern = ["selector(:has(a))", "selector(&)", "(mask-image: none)"].every((feature) => CSS.supports(feature));
  const notice = document.createElement("div");
  notice.className = "cannot-start";
  notice.setAttribute("role", "alert");

  /** @type {(cause: string, detail: unknown) => void} */
  const explain = (cause, detail) => {
    if (notice.isConnected || document.querySelector(".screen")) return;
    const words = /** @type {HTMLTemplateElement} */ (document.getElementById(cause));
    notice.append(words.content, String(detail || ""));
    document.body.prepend(notice);
  };

  addEventListener("error", (event) => {
    if (event.filename.indexOf(location.origin) !== 0) return;
    explain(/did not load$/.test(event.message) ? "not-loaded" : "too-old", event.message);
  });
  addEventListener("error", (event) => event.target instanceof HTMLScriptElement && explain("not-loaded", ""), true);
  addEventListener("unhandledrejection", (event) => explain("not-loaded", event.reason));
  if (!isModern) explain("too-old", "");
}
