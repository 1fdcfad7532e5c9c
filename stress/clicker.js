/** Runs in the page: taps controls at random, and after every change compares the screen with the application. */

export async function clickAtRandom({ id, seed, taps, hidden, undoesTheEnd }) {
  const { call } = await import(document.querySelector("script[type=module]").src);
  const MOST_IDLE_TAPS = 400;
  const MOST_WAIT_MS = 20000;
  /** How likely each kind of control is to be tapped. The first match counts. */
  const WEIGHTS = [
    ["a, .costly, .menu-item, .page-head *, .ending-onward, [data-ended] .actions-answers *", 0],
    ['[data-key="undo"]', 0.6],
    ['[aria-disabled="true"]', 0.3],
    ["[data-moves], dialog .answer, .cover-lift, .strip:has(.strip-back)", 60],
    [".sheet-head button, [data-key='hand-over']", 15],
    [".pick-item, .pool-slot, .option-main, .arrange-card", 8],
    ['.table:not([data-asking]) .hand-slot:not([data-offers=""]), .denizen.ready', 9],
    ['[data-key="escape"], [data-key="more"], .catchers-row, .glance[data-ready]', 1],
    ['[data-key="pause"]:checked', 3],
    ['[data-key="pause"]', 0.1],
    ["*", 0.25],
  ];
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const rest = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };

  function pickControl() {
    const root = all("dialog[open]").at(-1) ?? document;
    const shown = all("button, input, a", root).filter((node) => node.checkVisibility({ visibilityProperty: true }));
    const weights = shown.map((node) => WEIGHTS.find(([selector]) => node.matches(selector))[1]);
    let left = random() * weights.reduce((sum, weight) => sum + weight, 0);
    return shown.find((_, at) => {
      left -= weights[at];
      return left < 0;
    });
  }

  function differences({ view, seat, facts }) {
    const values = (selector, name) => all(selector).flatMap((node) => node.dataset[name] ?? []);
    const count = (pile) => Number(document.querySelector(`.pile-${pile} .count-badge`)?.textContent ?? 0);
    const pileSize = (node) => node.querySelector(".count-badge")?.textContent ?? all(".card", node).length;
    const pairs = {
      hand: [values(".hand-slot[data-held]", "held").sort(), held(view, seat).sort()],
      labyrinth: [values(`.labyrinth-road[data-owner="${seat}"] .card`, "card"), view.labyrinths[seat]],
      doors: [all(".door-slot[data-lit]").length, view.doors.flat().length],
      goals: [all(".door-slot .goal-number").length, view.goals.length],
      towers: [facts.towers ? values(".towers-row .card", "card") : [], view.towers],
      premonitions: [values("[data-premonition]", "premonition"), view.premonitions],
      catchers: [all(".catcher").map(pileSize), (view.catchers ?? []).map((pile) => pile.length)],
      failsafes: [all(".failsafes img").length, view.failsafes ?? 0],
      denizens: [values(".denizen", "key"), [...new Set(view.denizens?.[seat])]],
      deck: [count("deck"), view.deck],
      discards: [count("discards"), view.discard.length],
      limbo: [Math.max(count("limbo"), all(".limbo-cards .card").length), view.limbo.length],
    };
    return Object.entries(pairs).filter(([, [shown, real]]) => String(shown) !== String(real));
  }
  const held = (view, seat) => [
    ...view.hand,
    ...(view.step === "draft" ? [] : view.shared),
    ...(view.kept?.[seat] ?? []),
  ];

  document.documentElement.style.opacity = "0";
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  const tally = { taps: 0, undos: 0, checks: 0, steps: [], over: false };
  let [checked, idle, lastAsked] = ["", 0, performance.now()];
  const tapped = [];
  while (tally.taps < taps) {
    if (!location.href.endsWith(id)) throw new Error(`Left for ${location.href} after ${tapped.slice(-5).join(" | ")}`);
    const table = document.querySelector(".table");
    const version = table?.dataset.version;
    if (version && version !== checked) {
      let real = await call("show_game", { game: id });
      const owner = table.querySelector(".side.own .labyrinth-road")?.dataset.owner;
      if (!real.view) real = await call("show_game", { game: id, seat: Number(owner) });
      if (String(real.version) === version && table.dataset.version === version && table.isConnected) {
        const wrong = String(real.seat) === (owner ?? "0") ? differences(real) : [];
        if (wrong.length)
          throw new Error(
            `At version ${version} the screen and the table differ at ${location.hash}: ${JSON.stringify(wrong)}`,
          );
        [checked, idle] = [version, 0];
        tally.checks += 1;
        tally.steps.push(table.dataset.step);
        if (real.result && (!undoesTheEnd || !real.undo.possible || random() < 0.8)) return { ...tally, over: true };
        if (real.result) document.querySelector('[data-key="undo"]').click();
        if (real.result) await rest(500);
      }
    }
    // The undo was called off, so the end stands.
    if (document.querySelector(`.table[data-ended][data-version="${checked}"]`) && !all("dialog[open]").length)
      return { ...tally, over: true };
    const waits =
      !document.querySelector(".table[data-version], .cover") || document.querySelector('[data-key="wait"]');
    if (!waits) lastAsked = performance.now();
    if (idle > MOST_IDLE_TAPS || performance.now() - lastAsked > MOST_WAIT_MS)
      throw new Error(`A dead end at version ${checked}, step ${table?.dataset.step}`);
    // Half of the time the cards are hurried on, and a tap may come while they travel.
    if (waits && random() < 0.5) dispatchEvent(new KeyboardEvent("keydown", { key: "Shift" }));
    const control = !waits || random() < 0.05 ? pickControl() : null;
    if (control) {
      table?.removeAttribute("data-guarded"); // As if half a second had passed.
      tapped.push(control.textContent || control.ariaLabel);
      control.click();
      tally.taps += 1;
      tally.undos += Number(control.matches('[data-key="undo"]:not([aria-disabled="true"])'));
      idle += 1;
    }
    await rest(control?.matches("[data-moves]") || waits ? 25 : 0);
  }
  return tally;
}
