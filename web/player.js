// Loads the engine and the game, and gives them the screen, sound and storage. See src/web.
"use strict";

(async () => {
  const RATE = 44100;
  // Sound is mixed this many seconds ahead, which outlasts a slow frame.
  const LEAD = 0.1;
  const canvas = document.querySelector("canvas");
  const loading = document.getElementById("loading");
  const bar = loading.querySelector("progress");
  let engine, audio, mixedUntil = 0, isStopped = false, wasFullScreen = false;

  const bytes = (at, length) => new Uint8Array(engine.memory.buffer, at >>> 0, length);
  const text = (at, length) => new TextDecoder().decode(bytes(at, length));
  const hand = (value) => {
    const data = typeof value === "string" ? new TextEncoder().encode(value) : value;
    bytes(engine.room(data.length), data.length).set(data);
  };
  const stop = (reason) => {
    if (isStopped) return;
    [isStopped, loading.hidden, bar.hidden, canvas.hidden] = [true, false, true, true];
    loading.querySelector("p").textContent = reason;
  };

  // Centred at a whole number of the display's own pixels. Upright, the top leaves room for thumbs.
  const fit = (largest) => {
    const [width, height] = [innerWidth * devicePixelRatio, innerHeight * devicePixelRatio];
    const most = Math.min(width / canvas.width, height / canvas.height);
    const scale = Math.min(most >= 1 ? Math.floor(most) : most, largest ? Math.round(largest * devicePixelRatio) : Infinity);
    const css = (pixels) => `${Math.floor(pixels) / devicePixelRatio}px`;
    Object.assign(canvas.style, {
      width: css(canvas.width * scale),
      left: css((width - canvas.width * scale) / 2),
      top: css((height - canvas.height * scale) / (height > width ? 4 : 2)),
    });
  };

  const page = {
    show(at, width, height, scale, fullScreen) {
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      const pixels = new Uint8ClampedArray(engine.memory.buffer, at >>> 0, width * height * 4);
      canvas.getContext("2d").putImageData(new ImageData(pixels, width), 0, 0);
      fit(fullScreen ? 0 : scale);
      [canvas.hidden, loading.hidden] = [false, true];
      // A browser grants full screen only just after a key or a touch, and a frame may forbid it.
      if (!!fullScreen !== wasFullScreen && navigator.userActivation?.isActive !== false) {
        wasFullScreen = !!fullScreen;
        (fullScreen ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {});
      }
    },
    play(at, length) {
      const samples = new Float32Array(engine.memory.buffer, at >>> 0, length);
      const buffer = audio.createBuffer(2, length / 2, RATE);
      for (const side of [0, 1]) {
        buffer.getChannelData(side).forEach((_, index, channel) => (channel[index] = samples[2 * index + side]));
      }
      const source = new AudioBufferSourceNode(audio, { buffer });
      source.connect(audio.destination);
      source.start(mixedUntil / RATE);
      mixedUntil += length / 2;
    },
    stop: (at, length) => stop(text(at, length)),
    warn: (at, length) => console.warn(text(at, length)),
    locale: () => hand(navigator.language),
    read(key, keyLength) {
      try {
        const value = localStorage.getItem(text(key, keyLength));
        return value !== null && (hand(value), true);
      } catch {
        // Storage is blocked. The player is told on saving.
        return false;
      }
    },
    write(key, keyLength, at, length) {
      try {
        localStorage.setItem(text(key, keyLength), text(at, length));
        return true;
      } catch (error) {
        hand(error.name === "QuotaExceededError" ? "the browser's storage is full" : "the browser blocks storage");
        return false;
      }
    },
    now: () => Date.now(),
  };

  const download = async (name) => {
    const response = await fetch(`${name}?${document.body.dataset.version}`);
    if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
    const count = (chunk, next) => ((bar.value += chunk.length), next.enqueue(chunk));
    return new Response(response.body.pipeThrough(new TransformStream({ transform: count }))).arrayBuffer();
  };

  const mix = () => {
    if (audio?.state !== "running") return;
    const now = Math.ceil(audio.currentTime * RATE);
    if (mixedUntil < now) mixedUntil = now + 1024;
    const frames = now + LEAD * RATE - mixedUntil;
    if (frames >= 512) engine.mix(frames);
  };

  try {
    if (location.protocol === "file:") throw new Error("a browser plays it only from a web server");
    // The zip library links wasm-bindgen's hooks, which nothing calls.
    const unused = new Proxy({}, { get: (_, name) => () => stop(`${name} was called`) });
    const imports = { page, __wbindgen_placeholder__: unused, __wbindgen_externref_xform__: unused };
    const built = download("player.wasm").then((code) => WebAssembly.instantiate(code, imports));
    const [{ instance }, game] = await Promise.all([built, download("game.zip")]);
    engine = instance.exports;
    hand(new Uint8Array(game));
    engine.start(crypto.getRandomValues(new Uint32Array(1))[0]);
  } catch (error) {
    return stop(`The game did not load: ${error.message}`);
  }

  // A browser allows sound only after the first input.
  const wake = () => navigator.userActivation?.isActive !== false && (audio ??= new AudioContext({ sampleRate: RATE })).resume();
  for (const type of ["keydown", "pointerup"]) addEventListener(type, wake);
  const readPads = listen({
    key: (name, isDown) => (hand(name), engine.key(isDown)),
    typed: (characters) => (hand(characters), engine.typed()),
    pad: (id, buttons, [x = 0, y = 0, aimX = 0, aimY = 0] = []) =>
      (buttons && !audio && wake(), engine.pad(id, buttons, x, y, aimX, aimY)),
  });
  window.focus();
  let last;
  requestAnimationFrame(function frame(now) {
    readPads();
    engine.advance(last === undefined ? 1 / 60 : (now - last) / 1000);
    last = now;
    mix();
    if (!isStopped) requestAnimationFrame(frame);
  });
})();
