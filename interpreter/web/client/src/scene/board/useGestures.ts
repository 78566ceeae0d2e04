import { useRef } from "preact/hooks";

import { between, distance, type Point } from "./geometry";

/** A press that moves less than this is a click. */
const DRAG_FROM = 7;

interface Moves {
  pan: (by: Point) => void;
  /** `pivot` is in pixels from the element's middle. */
  zoom: (factor: number, pivot: Point) => void;
}

function fromMiddle(event: MouseEvent): Point {
  const { left, top, width, height } = (event.currentTarget as Element).getBoundingClientRect();
  return { x: event.clientX - left - width / 2, y: event.clientY - top - height / 2 };
}

/** The handlers that make an element follow dragging, pinching and the wheel. */
export function useGestures({ pan, zoom }: Moves) {
  const pointers = useRef(new Map<number, Point>()).current;
  const dragged = useRef(false);
  const release = (event: PointerEvent) => void pointers.delete(event.pointerId);
  return {
    onPointerDown(event: PointerEvent) {
      if (event.isPrimary) pointers.clear();
      dragged.current = pointers.size > 0;
      if (event.button === 0) pointers.set(event.pointerId, fromMiddle(event));
    },
    onPointerMove(event: PointerEvent) {
      const [before, now] = [pointers.get(event.pointerId), fromMiddle(event)];
      if (!before || !event.buttons || (!dragged.current && distance(before, now) < DRAG_FROM)) return;
      dragged.current = true;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      const other = [...pointers.values()].find((point) => point !== before);
      pointers.set(event.pointerId, now);
      pan({ x: (now.x - before.x) / pointers.size, y: (now.y - before.y) / pointers.size });
      if (other) zoom(distance(now, other) / (distance(before, other) || 1), between(now, other));
    },
    onPointerUp: release,
    onPointerCancel: release,
    onClickCapture(event: MouseEvent) {
      // The end of a drag is no click. One made with the keyboard has no `detail`.
      if (dragged.current && event.detail) event.stopPropagation();
    },
    onWheel(event: WheelEvent) {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
      zoom(Math.exp(-pixels / (event.ctrlKey ? 150 : 600)), fromMiddle(event));
    },
  };
}
