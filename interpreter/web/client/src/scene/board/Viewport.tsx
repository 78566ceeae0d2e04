import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { classes } from "../../core/words";
import { t } from "../../table/words";
import { useScene } from "../context";
import { type Size, useSize } from "../useSize";
import { type Camera, keptOnBoard, scaleToFit, showing, zoomed } from "./camera";
import { boxAround, type Point } from "./geometry";
import { useGestures } from "./useGestures";
import "./viewport.css";

interface ViewportProps {
  name: string;
  class: string;
  style: Record<string, string>;
  board: Size;
  /** The least scale at which the board can be read. One that does not fit at it is shown in part. */
  readable: number;
  /** Where each place, cell and piece is. */
  spots: ReadonlyMap<string, Point>;
  /** How much is shown round a spot that is brought into view. */
  margin: number;
  children: ComponentChildren;
}

const ZOOM_STEP = 1.4;
/** Kept free below what is brought into view, or the zoom buttons might cover it. */
const BUTTON_ROOM = 36;

/** A frame in which a board is moved and zoomed. It follows what can be chosen, or else who acts. */
export function Viewport({
  name,
  class: className,
  style,
  board,
  readable,
  spots,
  margin,
  children,
}: ViewportProps) {
  const { choosable, active } = useScene();
  const element = useRef<HTMLDivElement>(null);
  const measured = useSize(element);
  const frame = measured ?? board;
  const fit = scaleToFit(board, frame);
  const [view, setView] = useState({ x: board.width / 2, y: board.height / 2, scale: 0, glides: false });
  const ownScale = useRef<number | null>(null);
  const camera = keptOnBoard(view, board, frame);

  const move = (change: (camera: Camera) => Camera, glides: boolean) =>
    setView((old) => ({ ...change(keptOnBoard(old, board, frame)), glides }));
  const zoom = (factor: number, pivot?: Point) =>
    move((old) => {
      const next = zoomed(old, Math.max(factor, fit / old.scale), pivot);
      ownScale.current = next.scale <= fit * 1.001 ? 0 : next.scale;
      return next;
    }, !pivot);
  const gestures = useGestures({
    pan: (by) => move((old) => ({ ...old, x: old.x - by.x / old.scale, y: old.y - by.y / old.scale }), false),
    zoom,
  });

  const spotsOf = (ids: Iterable<string>) => [...ids].flatMap((id) => spots.get(id) ?? []);
  const wanted = [...spotsOf(choosable.keys()), ...spotsOf(active)];
  const box = wanted.length
    ? boxAround([...wanted, ...wanted.map(({ x, y }) => ({ x, y: y + BUTTON_ROOM }))], margin)
    : null;
  useLayoutEffect(() => {
    if (!measured) return;
    const usual = ownScale.current ?? readable;
    const scale = Math.max(
      fit,
      box ? Math.min(usual, Math.max(scaleToFit(box, frame), readable / 2)) : usual,
    );
    move((old) => (box ? showing({ ...old, scale }, box, frame) : { ...old, scale }), view.scale > 0);
  }, [JSON.stringify(box), measured, board.width, board.height]);

  const showFocused = ({ target }: FocusEvent) => {
    const spot =
      target instanceof HTMLElement &&
      target.matches(":focus-visible") &&
      spots.get(target.dataset.piece ?? "");
    if (spot) move((old) => showing(old, boxAround([spot], margin), frame), true);
  };

  const canZoom = fit < readable * 1.3 || camera.scale > fit;
  const [left, top] = [frame.width / 2 - camera.x * camera.scale, frame.height / 2 - camera.y * camera.scale];
  return (
    <div ref={element} class={classes("viewport", className)} style={style} role="group" aria-label={name}>
      <div
        class={classes("viewport-window", canZoom && "can-zoom")}
        {...(canZoom && gestures)}
        onFocusIn={showFocused}
      >
        {measured && (
          <div
            class={classes("viewport-board", view.glides && "glides")}
            style={{
              width: `${board.width}px`,
              height: `${board.height}px`,
              transform: `translate(${left}px, ${top}px) scale(${camera.scale})`,
            }}
          >
            {children}
          </div>
        )}
      </div>
      {(fit < readable || camera.scale > fit) && (
        <div class="viewport-buttons">
          <ZoomButton label={t("Zoom in")} path="M10 4v12M4 10h12" onClick={() => zoom(ZOOM_STEP)} />
          <ZoomButton label={t("Zoom out")} path="M4 10h12" onClick={() => zoom(1 / ZOOM_STEP)} />
          <ZoomButton
            label={t("Show the whole board")}
            path="M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4"
            onClick={() => zoom(0)}
          />
        </div>
      )}
    </div>
  );
}

function ZoomButton({ label, path, onClick }: { label: string; path: string; onClick: () => void }) {
  return (
    <button type="button" aria-label={label} title={label} onClick={onClick}>
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d={path} />
      </svg>
    </button>
  );
}
