// The words on the screen that leave it or their button, or that lie over other words.
() => {
  const lines = [];
  const walker = document.createTreeWalker(document.querySelector("#screen"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [text, parent] = [walker.currentNode.data.trim(), walker.currentNode.parentElement];
    if (!text || parent.closest(".sr-only") || !parent.checkVisibility({ visibilityProperty: true })) continue;
    const range = new Range();
    range.selectNode(walker.currentNode);
    for (const box of range.getClientRects()) {
      // A line's box is taller than its letters.
      let [left, right, top, bottom] = [box.left, box.right, box.top + box.height / 4, box.bottom - box.height / 4];
      for (let node = parent; !node.matches(".table, #screen"); node = node.parentElement) {
        const { overflowX, clipPath } = getComputedStyle(node);
        if (clipPath === "inset(50%)") right = left;
        if (overflowX === "visible") continue;
        const clip = node.getBoundingClientRect();
        [left, right] = [Math.max(left, clip.left), Math.min(right, clip.right)];
        [top, bottom] = [Math.max(top, clip.top), Math.min(bottom, clip.bottom)];
      }
      if (left < right && top < bottom) lines.push({ text, parent, left, right, top, bottom });
    }
  }
  const leaves = (line, box) =>
    line.left < box.left - 1 || line.right > box.right + 1 || line.top < box.top - 1 || line.bottom > box.bottom + 1;
  const shared = (one, other, start, end) => Math.min(one[end], other[end]) - Math.max(one[start], other[start]);
  const overlap = (one, other) => shared(one, other, "left", "right") > 1 && shared(one, other, "top", "bottom") > 1;
  const screen = { left: 0, top: -scrollY, right: innerWidth, bottom: document.documentElement.scrollHeight };
  return lines.flatMap((line, at) => {
    const holder = line.parent.closest(".choice-label, .button, .option-main")?.getBoundingClientRect();
    if (leaves(line, screen) || (holder && leaves(line, holder))) return `"${line.text}" spills`;
    // A long prompt rises over the piles, and a pinned button over its form, each on a ground of its own.
    const under = lines.slice(0, at).find((other) => other.parent !== line.parent && overlap(line, other));
    return under && !line.parent.closest(".prompt, .setup-start") ? `"${line.text}" lies over "${under.text}"` : [];
  });
}
