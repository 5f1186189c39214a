// A finger on a phone's screen, with presses as long as real ones.

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Two presses this many milliseconds apart are not a double tap. */
export const APART = 480;

export async function fingerOn(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const finger = {
    /** `meanwhile` runs while the finger is down. */
    async press(point, milliseconds = 150, meanwhile = async () => {}) {
      await send("touchStart", point);
      await Promise.all([page.waitForTimeout(milliseconds), meanwhile()]);
      await send("touchEnd");
    },
    async doubleTap(point) {
      // The four are sent on time, however long the page takes over each.
      const sent = [];
      for (const [type, ...points] of [
        ["touchStart", point],
        ["touchEnd"],
        ["touchStart", point],
        ["touchEnd"],
      ]) {
        sent.push(send(type, ...points));
        await new Promise((resolve) => setTimeout(resolve, 60));
      }
      await Promise.all(sent);
    },
    async drag(from, to, beforeLifting = async () => {}) {
      await send("touchStart", from);
      for (const share of [0.3, 0.6, 1]) {
        await send("touchMove", { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) });
        await page.waitForTimeout(40);
      }
      await beforeLifting();
      await send("touchEnd");
    },
    /** A press of its own, on the middle of an element. */
    async tap(element) {
      await page.waitForTimeout(APART);
      await finger.press(await middleOf(element));
    },
  };
  return finger;
}

export async function middleOf(element) {
  const { x, y, width, height } = await element.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** In the browser: what keeps a game from fitting the screen, or a piece from being seen. */
export function misfits() {
  const found = [];
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) found.push("the page scrolls");
  const stage = document.querySelector(".stage").getBoundingClientRect();
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const parts = {
    ".stage :is(.piece, .card, .point, .small-card)": stage,
    ".game > * > :is(button, a, .seat)": screen,
  };
  for (const [selector, room] of Object.entries(parts)) {
    for (const element of document.querySelectorAll(selector)) {
      const { left, right, top, bottom, width } = element.getBoundingClientRect();
      const isInside = left >= room.left && right <= room.right && top >= room.top && bottom <= room.bottom;
      if (!isInside || width < 8) found.push(element.ariaLabel ?? element.className);
    }
  }
  return found;
}
