// Runs in the site's page. Each function plays through the page's own transport.
(async () => {
  const { call, watch } = await import(document.querySelector("script[type=module]").src);
  const rest = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const nothing = () => {};

  async function timed(command, args) {
    const began = performance.now();
    return [await call(command, args), performance.now() - began];
  }

  /** The coach thinks only about a game that is watched. */
  async function deal(rules, seed, signal) {
    const table = await call("new_game", { rules, seed });
    if (signal) watch(table.id, { onTable: nothing, onGone: nothing }, signal);
    return table;
  }

  const play = ({ id, version }, moves) => timed("gesture", { game: id, version, moves });

  return {
    async firstMove(game) {
      const table = await call("show_game", { game });
      await play(table, table.view.legal.slice(-1));
      return performance.now();
    },

    ready: () => call("hello").then(() => performance.now()),

    /** It also warms up the browser and the coach, which reviews it. */
    async leaveFinishedGame(rules) {
      let table = await deal(rules, 0);
      while (!table.result) [table] = await play(table, table.view.legal.slice(0, 1));
      while (!(await call("show_review", { game: table.id })).review);
    },

    /** With `pause`, each move comes at some moment of the coach's thinking about it. */
    async moves({ rules, count, pause }) {
      const times = [];
      for (let seed = 0; times.length < count; seed++) {
        const leaving = new AbortController();
        let table = await deal(rules, seed, pause && leaving.signal);
        while (!table.result && times.length < count) {
          await rest(pause ? 100 + ((37 * times.length) % 100) : 0);
          let time;
          [table, time] = await play(table, [table.view.legal[(7 * times.length) % table.view.legal.length]]);
          times.push(time);
        }
        leaving.abort();
        await call("delete_game", { game: table.id }); // Or its review would run through the next game.
      }
      return times;
    },

    /** Follows the hints, but for one decision in five. */
    async coachedGame({ rules, seed, thought }) {
      const hints = [];
      let table = await deal(rules, seed, new AbortController().signal);
      while (!table.result) {
        await rest(thought);
        const [{ options }, time] = await timed("ask_hint", { game: table.id, version: table.version });
        hints.push(time);
        [table] = await play(table, (options[hints.length % 5 ? 0 : 1] ?? options[0]).decision.moves);
      }
      const ended = performance.now();
      while (!(await call("show_review", { game: table.id })).review);
      return { hints, review: performance.now() - ended };
    },
  };
})();
