// Gives a page a clock that moves only when it is told to, so that a script can stop and look at any frame.
(() => {
  const frameDuration = 1000 / 60;
  const frames = new Map();
  const timers = new Map();
  let now = Math.ceil(performance.now());
  let lastFrame = now;
  let lastId = 1e6;

  function add(queue, entry) {
    lastId += 1;
    queue.set(lastId, entry);
    return lastId;
  }

  function drawFrame() {
    for (const [id, { due, callback }] of [...timers]) if (due <= now && timers.delete(id)) callback();
    for (const [id, callback] of [...frames]) if (frames.delete(id)) callback(now);
    lastFrame = now;
  }

  performance.now = () => now;
  window.requestAnimationFrame = (callback) => add(frames, callback);
  window.cancelAnimationFrame = (id) => frames.delete(id);
  // WebDriver times its own scripts out through the page's timers, so a long one stays real.
  const real = { set: setTimeout.bind(window), clear: clearTimeout.bind(window) };
  window.setTimeout = (callback, delay = 0) =>
    delay > 20_000 ? real.set(callback, delay) : add(timers, { due: now + delay, callback });
  window.clearTimeout = (id) => timers.delete(id) || real.clear(id);

  window.manualClock = {
    /** Draws 60 frames a second up to a time in milliseconds, and one more at that time. */
    advanceTo(time) {
      while (lastFrame + frameDuration < time) {
        now = lastFrame + frameDuration;
        drawFrame();
      }
      now = time;
      drawFrame();
    },
    /** Draws until nothing is asked for, and returns the time. Returns null if that takes over a minute. */
    runUntilIdle() {
      const limit = now + 60_000;
      while (frames.size + timers.size > 0 && now < limit) {
        // The frame rate changes nothing, so a low one will do.
        now += 100;
        drawFrame();
      }
      return now < limit ? now : null;
    },
  };
})();
