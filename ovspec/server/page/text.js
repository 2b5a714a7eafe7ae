// Shows a model's text. It only ever becomes text nodes, so nothing in it can run or be fetched.

const CLASSES = { head: "head", lookup: "lookup", "lookup+head": "both" };
// The Markdown that is shown as such: fenced code, which may still be open, inline code and bold.
const MARKUP = /^(```[^\n`]*\n)([^]*?)(\n```(?:\n|$)|(?![^]))|(`)([^`\n]+)`|(\*\*)([^*\n]+)\*\*/gm;

export function element(tag, className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

// `pieces` are {text, drafter}, in order.
export function show(container, pieces) {
  const text = pieces.map((piece) => piece.text).join("");
  let index = 0; // the first piece that has not ended
  let start = 0; // where that piece starts in the text

  function append(parent, from, to) {
    for (; index < pieces.length && start < to; start += pieces[index++].text.length) {
      const end = start + pieces[index].text.length;
      const part = text.slice(Math.max(from, start), Math.min(to, end));
      const kind = CLASSES[pieces[index].drafter];
      if (part) parent.append(kind ? element("span", kind, part) : part);
      if (end > to) break;
    }
  }

  container.replaceChildren();
  let done = 0;
  for (const found of text.matchAll(MARKUP)) {
    const [whole, fence, block, , tick, code, stars, bold] = found;
    const inner = element(fence ? "pre" : tick ? "code" : "strong");
    const from = found.index + (fence ?? tick ?? stars).length;
    append(container, done, found.index);
    append(inner, from, from + (block ?? code ?? bold).length);
    container.append(inner);
    done = found.index + whole.length;
  }
  append(container, done, text.length);
}
