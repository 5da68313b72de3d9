// Under a finger, a swipe scrolls, and only a tap on a text field raises the keyboard.

const FIELDS_CODE = 7701; // Of the escape sequence in which the app lists its text fields.
const ROWS_A_NOTCH = 2; // How far the app scrolls for one notch of a mouse's wheel.
const [WHEEL_UP, WHEEL_DOWN] = [64, 65];

function suitToTablets(terminal, send) {
  const screen = terminal.element.querySelector(".xterm-screen");
  let fields = []; // Each is [x, y, width, height], in cells.
  let swipe = null;

  function cellAt(touch) {
    const { left, top, width, height } = screen.getBoundingClientRect();
    return {
      x: Math.floor(((touch.clientX - left) / width) * terminal.cols),
      y: Math.floor(((touch.clientY - top) / height) * terminal.rows),
    };
  }

  function wantKeyboard(isWanted) {
    const mode = isWanted ? "text" : "none";
    if (terminal.textarea.inputMode === mode) return;
    terminal.textarea.inputMode = mode;
    terminal.blur(); // The mode is read only when the focus arrives.
    terminal.focus();
  }

  terminal.parser.registerOscHandler(FIELDS_CODE, (listed) => {
    fields = JSON.parse(listed);
    if (!fields.length && terminal.textarea.inputMode === "text") wantKeyboard(false);
    return true;
  });

  screen.addEventListener("touchstart", ({ touches }) => {
    const start = cellAt(touches[0]);
    swipe = touches.length === 1 ? { start, notches: 0 } : null;
  });

  screen.addEventListener("touchmove", ({ touches }) => {
    if (!swipe) return;
    const { x, y } = swipe.start;
    const notches = Math.trunc((y - cellAt(touches[0]).y) / ROWS_A_NOTCH);
    while (swipe.notches !== notches) {
      const step = Math.sign(notches - swipe.notches);
      send(`\x1b[<${step > 0 ? WHEEL_DOWN : WHEEL_UP};${x + 1};${y + 1}M`);
      swipe.notches += step;
    }
  });

  screen.addEventListener("touchend", () => {
    if (!swipe || swipe.notches) return;
    const { x, y } = swipe.start;
    const holdsTap = ([left, top, width, height]) => left <= x && x < left + width && top <= y && y < top + height;
    wantKeyboard(fields.some(holdsTap));
  });

  if (matchMedia("(pointer: coarse)").matches) terminal.textarea.inputMode = "none";
}
