// Talking to Hardtack. Paths are relative to the page, whose address holds its token.

/** Something that Hardtack would not do, in words for the user. */
export class Refusal extends Error {}

export async function send(path, body, signal) {
  const options = body === undefined ? {} : { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  const response = await fetch(path, { ...options, signal }).catch(() => {
    throw new Refusal("Hardtack cannot be reached. Is it still running?");
  });
  if (response.status === 403) throw new Refusal(await response.text());
  if (!response.ok) throw new Refusal("Something went wrong inside Hardtack. The window it runs in has the details.");
  return response;
}

export async function request(path, body) {
  const answer = await (await send(path, body)).json();
  if (answer.refused) throw new Refusal(answer.refused);
  return answer;
}

const RETRY_MS = 1500;

/**
 * Hear each new state, and whether the line is up. A hidden page hangs up, because a browser has only six lines to a
 * server, and calls again when it is shown or wakes.
 */
export function listen(onState, onLine, path = "events") {
  let source, retry;
  function call() {
    clearTimeout(retry);
    source?.close();
    if (source && document.hidden) return;
    source = new EventSource(path);
    source.onmessage = (event) => {
      onLine(true);
      onState(JSON.parse(event.data));
    };
    source.onerror = () => {
      source.close();
      onLine(false);
      retry = setTimeout(call, RETRY_MS);
    };
  }
  document.addEventListener("visibilitychange", call);
  addEventListener("online", call);
  call();
}
