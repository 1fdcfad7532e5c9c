// Runs in the page: times one command, and how long it keeps another call waiting.
async ([command, args]) => {
  const { call } = await import(document.querySelector("script[type=module]").src);
  if (args.file) args.file = args.file === "export" ? window.exported : new Blob([args.file]);
  let [running, stall] = [true, 0];
  const knock = async () => {
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, performance.now() - began < 2000 ? 60 : 1000));
      if (!running) return;
      const asked = performance.now();
      await call("show_guide");
      stall = Math.max(stall, performance.now() - asked);
    }
  };
  const began = performance.now();
  const knocking = knock();
  let answer;
  try {
    do answer = await call(command, args);
    while (command === "show_review" && !answer.review);
  } finally {
    running = false;
  }
  const time = performance.now() - began;
  await knocking;
  if (answer instanceof Blob) [window.exported, answer] = [answer, null];
  return { answer, time, stall };
};
