// The chat page. It keeps the conversation and the key in this tab's memory, and nowhere else.
import { element, show } from "./text.js";

const $ = (id) => document.getElementById(id);
let key = "";
let messages = [];
let running = null; // the AbortController of the answer that is being written

async function call(path, options = {}) {
  const headers = key ? { Authorization: `Bearer ${key}` } : {};
  const response = await fetch(path, { ...options, headers });
  $("key-form").hidden = response.status !== 401;
  if (response.status === 401) {
    $("key").focus();
    throw new Error(key ? "That key is wrong." : "");
  }
  if (!response.ok) {
    const body = await response.json().catch(() => null); // A proxy's refusal is not JSON.
    throw new Error(body?.error?.message ?? `The server answered ${response.status}.`);
  }
  return response;
}

async function listModels() {
  try {
    const { data } = await (await call("v1/models")).json();
    const names = data.filter((model) => model.use === "chat").map((model) => model.id);
    $("model").replaceChildren(...names.map((name) => new Option(name, name)));
    $("error").textContent = names.length ? "" : "This server has no model that writes text.";
    $("question").focus();
  } catch (error) {
    $("error").textContent = error.message;
  }
}

async function* events(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part; !(part = await reader.read()).done; ) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop();
    for (const line of lines) {
      if (line === "data: [DONE]") return;
      if (line.startsWith("data: ")) yield JSON.parse(line.slice(6));
    }
  }
  throw new Error("The connection ended before the answer did.");
}

class Answer {
  view = $("answer").content.firstElementChild.cloneNode(true);
  pieces = { reasoning_content: [], content: [] };
  #isCut = false;
  #frame = 0;

  part(selector) {
    return this.view.querySelector(selector);
  }

  text(field) {
    return this.pieces[field].map((piece) => piece.text).join("");
  }

  take(event) {
    if (event.error) throw new Error(event.error.message);
    if (event.prompt_progress) {
      const { processed, total } = event.prompt_progress;
      this.part(".waiting span").textContent = `Reading the prompt: ${processed} of ${total} tokens`;
      Object.assign(this.part("progress"), { max: total, value: processed });
    }
    for (const choice of event.choices) {
      for (const piece of choice.drafts) this.pieces[piece.field].push(piece);
      this.#isCut = choice.finish_reason === "length";
      this.#frame ||= requestAnimationFrame(() => this.draw());
    }
    if (event.timings) this.part("footer").textContent = summary(event.timings, this.#isCut);
  }

  draw() {
    const log = $("log");
    const follows = log.scrollHeight - log.scrollTop - log.clientHeight < 80;
    this.#frame = 0;
    this.part(".waiting").hidden = true;
    this.part("details").hidden = !this.pieces.reasoning_content.length;
    for (const [field, pieces] of Object.entries(this.pieces)) show(this.part(`.${field}`), pieces);
    if (follows) log.scrollTop = log.scrollHeight;
  }
}

function summary(timings, isCut) {
  const parts = [
    `${timings.predicted_n} tokens${isCut ? ", cut at the limit" : ""}`,
    `${timings.predicted_per_second.toFixed(1)} tokens/s`,
    `${timings.tokens_per_pass.toFixed(2)} tokens per pass`,
    `first token in ${(timings.prompt_ms / 1000).toFixed(2)} s`,
  ];
  return parts.join(" · ");
}

function setRunning(controller) {
  running = controller;
  $("send").hidden = $("clear").disabled = Boolean(running);
  $("stop").hidden = !running;
  $("log").ariaBusy = String(Boolean(running));
  $("question").focus();
}

async function ask(question) {
  const asked = { role: "user", content: question };
  const [bubble, answer] = [element("p", "question", question), new Answer()];
  const body = JSON.stringify({
    model: $("model").value,
    messages: [...messages, asked],
    reasoning_effort: $("think").checked ? "medium" : "none",
    stream: true,
    stream_options: { include_usage: true },
    return_progress: true,
    return_drafts: true,
  });
  $("error").textContent = $("question").value = "";
  $("log").append(bubble, answer.view);
  $("log").scrollTop = $("log").scrollHeight;
  setRunning(new AbortController());
  try {
    const options = { method: "POST", body, signal: running.signal };
    for await (const event of events(await call("v1/chat/completions", options))) answer.take(event);
  } catch (error) {
    if (running.signal.aborted) answer.part("footer").textContent = "Stopped";
    else $("error").textContent = error.message;
  }
  setRunning(null);
  const [content, reasoning_content] = [answer.text("content"), answer.text("reasoning_content")];
  if (content || reasoning_content) {
    answer.draw();
    messages.push(asked, { role: "assistant", content, reasoning_content: reasoning_content || null });
  } else {
    // With no answer, the question goes back to be changed or sent again.
    bubble.remove();
    answer.view.remove();
    $("question").value = [question, $("question").value].filter(Boolean).join("\n");
  }
}

$("ask").onsubmit = (event) => {
  event.preventDefault();
  if (!running && $("question").value.trim()) ask($("question").value);
};
$("question").onkeydown = (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  $("ask").requestSubmit();
};
$("key-form").onsubmit = (event) => {
  event.preventDefault();
  key = $("key").value.trim();
  listModels();
};
$("stop").onclick = () => running?.abort();
document.onkeydown = (event) => {
  if (event.key === "Escape") running?.abort();
};
$("clear").onclick = () => {
  messages = [];
  $("log").replaceChildren();
  $("error").textContent = "";
  $("question").focus();
};
listModels();
