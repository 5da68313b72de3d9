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

// The server says why it closes a socket, and only the socket's own listeners are told.
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("open", focusTerminal);
    this.addEventListener("close", ({ reason }) => {
      document.querySelector("#words").textContent = reason || "The server cannot be reached.";
      document.querySelector("#again").hidden = false;
      document.body.classList.add("-closed");
      document.querySelector("#again").focus();
    });
  }
};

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
