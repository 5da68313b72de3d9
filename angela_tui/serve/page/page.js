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

let socket;

// The server says why it closes a socket, and only the socket's own listeners are told.
window.WebSocket = class extends WebSocket {
  // Only a paste is so long. The server would hang up on it, and keeps just its start anyway.
  send(message) {
    const isHuge = message.length > 100_000;
    super.send(isHuge ? JSON.stringify(["stdin", JSON.parse(message)[1].slice(0, 10_000)]) : message);
  }

  constructor(url) {
    super(url);
    socket = this;
    this.addEventListener("open", focusTerminal);
    this.addEventListener("close", ({ reason }) => {
      document.querySelector("#words").textContent = reason || "The server cannot be reached.";
      document.querySelector("#again").hidden = false;
      document.body.classList.add("-closed");
      document.querySelector("#again").focus();
    });
  }
};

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

// A download would be opened as a pop-up, which browsers block.
window.open = (url) => Object.assign(document.createElement("a"), { href: url, download: "" }).click();

window.onload = async (event) => {
  await document.fonts.load('16px "Roboto Mono"').catch(() => {});
  Object.assign(document.querySelector("#terminal").dataset, {
    sessionWebsocketUrl: `${location.origin.replace("http", "ws")}/ws`,
    fontSize: fontSize(),
  });
  startTerminal(event);
  document.addEventListener("click", (click) => click.isTrusted && focusTerminal());
};
