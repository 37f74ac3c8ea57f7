// What a finger and a mouse need.

/**
 * Carries a drawing with the pointer, until that is lifted. A tap on the edge of a square may slip into the next, so
 * nothing happens within a few pixels.
 * @param {PointerEvent} start
 * @param {SVGElement | null} carried
 * @param {object} on
 * @param {(square: string | undefined) => void} on.drop It gets no square off the board.
 * @param {() => void} [on.lift] It has begun to move.
 * @param {() => void} [on.stay] It never did.
 */
export function drag(start, carried, { drop, lift, stay }) {
  const dragging = new AbortController();
  const { signal } = dragging;
  let hasMoved = false;
  signal.onabort = () => carried?.style.removeProperty("transform");
  /** @param {PointerEvent} event */
  const follow = ({ clientX, clientY }) => {
    const [east, south] = [clientX - start.clientX, clientY - start.clientY];
    if (!hasMoved && Math.hypot(east, south) <= 10) return;
    if (!hasMoved) lift?.();
    hasMoved = true;
    carried?.style.setProperty("transform", `translate(${east}px, ${south}px)`);
  };
  /** @param {PointerEvent} event */
  const letGo = (event) => {
    follow(event);
    dragging.abort();
    if (!hasMoved) return stay?.();
    swallowNextClick(event, 50);
    drop(
      document.elementFromPoint(event.clientX, event.clientY)?.closest(".square")?.getAttribute("data-square") ??
        undefined,
    );
  };
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", letGo, { signal });
  addEventListener("pointercancel", () => dragging.abort(), { signal });
}

/** @type {{ event: MouseEvent, until: number } | undefined} */
let swallowing;

/**
 * A button that changes the screen puts something else under the finger, which the second half of a double tap must
 * not reach.
 * @param {MouseEvent} event
 */
export function swallowNextClick(event, milliseconds = 600) {
  swallowing = { event, until: event.timeStamp + milliseconds };
}

document.addEventListener(
  "click",
  (event) => {
    // A key has no detail.
    if (!swallowing || !event.detail || event.timeStamp > swallowing.until) return;
    if (Math.hypot(event.clientX - swallowing.event.clientX, event.clientY - swallowing.event.clientY) > 30) return;
    event.stopPropagation();
    event.preventDefault();
  },
  { capture: true },
);
