// The keyboard, pads and touch. `send` has the engine's `key`, `typed` and `pad`.
"use strict";

/** Starts listening, and returns the function that reads the pads once a frame. */
function listen(send) {
  // In the order of the engine's buttons, each with its index on a standard pad.
  const BUTTONS = { up: 12, right: 15, down: 13, left: 14, a: 0, b: 1, start: 9, x: 2, y: 3, l: 4, r: 5 };
  const TOUCH_PAD = 1000;
  const RENAMED = {
    Quote: "Apostrophe", Backquote: "GraveAccent", BracketLeft: "LeftBracket", BracketRight: "RightBracket",
    ShiftLeft: "LeftShift", ShiftRight: "RightShift", ControlLeft: "LeftControl", ControlRight: "RightControl",
    AltLeft: "LeftAlt", AltRight: "RightAlt",
  };
  const bits = (isDown) => Object.keys(BUTTONS).reduce((all, name, bit) => all | (isDown(name) << bit), 0);
  const nameOf = ({ code }) => RENAMED[code] ?? code.replace(/^(Key|Digit|Arrow)/, "").replace("Numpad", "Kp");

  const keysDown = new Set();
  addEventListener("keydown", (event) => {
    const name = nameOf(event);
    // Shortcuts and function keys stay the browser's. AltGr is part of typing.
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey && !name.endsWith("Control"));
    if (isShortcut) return;
    if ([...event.key].length === 1) send.typed(event.key);
    if (event.repeat && name === "Backspace") send.key(name, false);
    keysDown.add(name);
    if (send.key(name, true) && !/^F\d/.test(name)) event.preventDefault();
  });
  const release = (name) => keysDown.delete(name) && send.key(name, false);
  addEventListener("keyup", (event) => release(nameOf(event)));
  addEventListener("blur", () => keysDown.forEach(release));

  const touch = document.getElementById("touch");
  const fingers = new Map();
  touch.hidden = !matchMedia("(pointer: coarse)").matches;
  const buttonUnder = ({ target, clientX, clientY }) => {
    if (target.id !== "cross") return target.id;
    const box = target.getBoundingClientRect();
    const [x, y] = [clientX - box.x - box.width / 2, clientY - box.y - box.height / 2];
    if (Math.hypot(x, y) < box.width / 10) return "";
    return Math.abs(x) > Math.abs(y) ? (x < 0 ? "left" : "right") : y < 0 ? "up" : "down";
  };
  const feel = (event, isDown) => {
    isDown ? fingers.set(event.pointerId, buttonUnder(event)) : fingers.delete(event.pointerId);
    event.target.classList.toggle("held", isDown);
    send.pad(TOUCH_PAD, bits((name) => [...fingers.values()].includes(name)));
  };
  touch.onpointerdown = (event) => (event.target.setPointerCapture(event.pointerId), feel(event, true));
  touch.onpointermove = (event) => fingers.has(event.pointerId) && feel(event, true);
  touch.onpointerup = touch.onpointercancel = (event) => feel(event, false);
  touch.oncontextmenu = () => false;
  addEventListener("pointerdown", (event) => {
    // Inside a frame, keys come only after this.
    window.focus();
    touch.hidden &&= event.pointerType !== "touch";
  });

  addEventListener("gamepaddisconnected", ({ gamepad }) => send.pad(gamepad.index, 0));
  const pads = () => {
    try {
      return [...navigator.getGamepads()].filter(Boolean);
    } catch {
      // The site has not allowed pads in its frame.
      return [];
    }
  };
  return () => {
    for (const { index, buttons, axes } of pads()) {
      send.pad(index, bits((name) => buttons[BUTTONS[name]]?.pressed ?? false), axes);
    }
  };
}
