// Wraps textual-serve's script, which makes the terminal when the page has loaded.

const startTerminal = window.onload;
const CELL = { width: 0.6, height: 1.36 }; // Of Roboto Mono, for each pixel of its size.

// The largest type that leaves room for the wide layout; in a small window, for the narrow one.
function fontSize() {
  const fitting = (columns, rows) =>
    Math.floor(Math.min((innerWidth - 16) / columns / CELL.width, innerHeight / rows / CELL.height));
  const asked = Number(new URLSearchParams(location.search).get("fontsize"));
  return asked || (fitting(112, 34) >= 13 ? fitting(112, 34) : Math.max(fitting(83, 25), 6));
}

function focusTerminal() {
  document.querySelector(".xterm-helper-textarea").focus();
}

const HERE = '["here"]'; // The server's answer to a call.
const OFFLINE = "You are offline. Your game is safe, and will come back by itself.";
const [CALL_EVERY, PATIENCE] = [2000, 4000]; // In milliseconds.
const FIRST_PATIENCE = 20_000; // A server that has just started may still be building its table.
const CLOSED_FOR_GOOD = 1000; // The code for quitting, being idle too long, or another tab.
let socket;
let unanswered = null; // The timer of a call that the server has not answered yet.
let isTrying = false;

function cover(words) {
  document.querySelector("#words").textContent = words;
  document.body.classList.add("-covered");
  document.activeElement.blur(); // Keys typed now would arrive much later, and unseen.
}

function heardFromServer() {
  clearTimeout(unanswered);
  unanswered = null;
  if (document.body.classList.contains("-covered")) {
    document.body.classList.remove("-covered");
    focusTerminal();
  }
}

// A broken link may stay open and silent for minutes, so ask for an answer every few seconds.
function callServer() {
  if (socket?.readyState !== WebSocket.OPEN) return;
  socket.send('["are you there?"]');
  expectAnswer(PATIENCE);
}

function expectAnswer(within) {
  unanswered ??= setTimeout(() => {
    cover(OFFLINE);
    keepTrying();
  }, within);
}

// Reload as soon as the server has a place again, unless the old link has come back to life.
async function keepTrying() {
  if (isTrying) return;
  isTrying = true;
  const isCovered = () => document.body.classList.contains("-covered");
  while (isCovered() && document.querySelector("#again").hidden) {
    const answer = await fetch(location.href, { signal: AbortSignal.timeout(PATIENCE) }).catch(() => null);
    await new Promise((wake) => setTimeout(wake, CALL_EVERY / 2));
    if (answer?.ok && isCovered() && document.querySelector("#again").hidden) return location.reload();
  }
  isTrying = false;
}

// The server says why it closes a socket, and only the socket's own listeners are told.
window.WebSocket = class extends WebSocket {
  // Only a paste is so long. The server would hang up on it, and keeps just its start anyway.
  send(message) {
    const isHuge = message.length > 100_000;
    super.send(isHuge ? JSON.stringify(["stdin", JSON.parse(message)[1].slice(0, 10_000)]) : message);
  }

  constructor(url) {
    // A tab that has been here before goes back to the screen that it was on.
    const returning = sessionStorage.hasVisited ? "&returning" : "";
    super(`${url}&east=${-new Date().getTimezoneOffset()}${returning}`);
    socket = this;
    expectAnswer(FIRST_PATIENCE);
    sessionStorage.hasVisited = true;
    this.addEventListener("open", focusTerminal);
    this.addEventListener("message", (message) => {
      heardFromServer();
      if (message.data === HERE) message.stopImmediatePropagation();
    });
    this.addEventListener("close", ({ code, reason }) => {
      clearTimeout(unanswered);
      if (code === CLOSED_FOR_GOOD && reason) {
        cover(reason);
        document.querySelector("#again").hidden = false;
        document.querySelector("#again").focus();
      } else {
        cover(reason ? `${reason} This page will come back by itself.` : OFFLINE);
        keepTrying();
      }
    });
  }
};

setInterval(callServer, CALL_EVERY);

// Browsers keep navigator.clipboard for https and localhost, and a class has neither.
if (!navigator.clipboard) {
  const writeText = async (text) => {
    const fill = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    addEventListener("copy", fill, true);
    const isCopied = document.execCommand("copy");
    removeEventListener("copy", fill, true);
    if (!isCopied) prompt("Press Ctrl+C to copy this.", text);
  };
  Object.defineProperty(navigator, "clipboard", { value: { writeText } });
}

// The terminal would send Ctrl+C and Ctrl+V on as keys. Kept from it, they copy and paste.
addEventListener(
  "keydown",
  (key) => key.ctrlKey && !key.altKey && /^[cv]$/i.test(key.key) && key.stopPropagation(),
  true,
);

// With nothing selected in the terminal, there may be something selected in one of the app's fields.
addEventListener("copy", (copy) => copy.defaultPrevented || socket.send('["stdin", "\\u0003"]'));

// A download would be opened as a pop-up, which browsers block, and outside a proxy's path.
window.open = (url, target) => {
  if (target === "_self") return location.assign(url);
  const href = url.replace(`${location.origin}/`, "./");
  Object.assign(document.createElement("a"), { href, download: "" }).click();
};

// textual-serve keeps its terminal to itself, so watch for the object that is given its add-ons.
function catchTerminal(start) {
  let terminal;
  Object.defineProperty(Object.prototype, "weblinksAddon", {
    configurable: true,
    set(value) {
      terminal = this.terminal;
      Object.defineProperty(this, "weblinksAddon", { value });
    },
  });
  start();
  delete Object.prototype.weblinksAddon;
  return terminal;
}

window.onload = async (event) => {
  await document.fonts.load('16px "Roboto Mono"').catch(() => {});
  Object.assign(document.querySelector("#terminal").dataset, {
    sessionWebsocketUrl: new URL("ws", location).href.replace("http", "ws"),
    fontSize: fontSize(),
  });
  const terminal = catchTerminal(() => startTerminal(event));
  const fitCells = window.onresize;
  window.onresize = () => {
    terminal.options.fontSize = fontSize();
    fitCells();
  };
  suitToTablets(terminal, (keys) => socket.send(JSON.stringify(["stdin", keys])));
  document.addEventListener("click", (click) => click.isTrusted && !click.target.closest("main") && focusTerminal());
};
