/** Several sites may share one host, as on GitHub Pages, so each names its data by its folder. */
export const STORE_NAME = `dreamwalk ${new URL(".", location.href).pathname}`;

export const RELEASE_NAME = document.documentElement.dataset.site ?? "";
