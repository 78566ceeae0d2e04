/** The scene, and what clicks on it do: choose, open a piece's actions, or look closer. */
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { SceneView } from "../scene/SceneView";
import { Icon } from "../ui/Icon";
import { inspect } from "./Inspector";
import type { TableState } from "./protocol";
import {
  actor,
  actors,
  choosable,
  choose,
  chooseActor,
  hovered,
  type Move,
  movesAt,
  options,
  pick,
  pointedAt,
  previewing,
  question,
  questionId,
  takesSeveral,
  timesPicked,
} from "./question/picks";
import { t } from "./words";

const MARGIN = 8;

const menu = signal<{ piece: string; moves: Move[]; beside: DOMRect } | null>(null);
questionId.subscribe(() => (menu.value = null));

const isOtherActor = (id: string) => actors.value.has(id) && id !== actor.value;

function onChoose(piece: string, element: Element): void {
  if (takesSeveral.value) {
    const fitting = options.value.filter((each) => each.piece === piece);
    const option = fitting.find((each) => timesPicked(each.key) < each.count) ?? fitting[0];
    return option && pick(option);
  }
  const [first, ...others] = movesAt(piece);
  if (!first) return chooseActor(piece);
  // Without a pointer that rests on it first, nothing has said which action a tap would take.
  const isClear = question.value?.sort !== "action" || hovered.value?.label === first.label;
  if (isClear && !others.length && !isOtherActor(piece)) choose(first);
  else menu.value = { piece, moves: [first, ...others], beside: element.getBoundingClientRect() };
}

function pieceUnder(event: Event): string | undefined {
  return (event.target as Element).closest<HTMLElement>("[data-piece]")?.dataset.piece;
}

function onPointerOver(event: PointerEvent): void {
  if (event.pointerType !== "mouse" || takesSeveral.value) return;
  const moves = movesAt(pieceUnder(event) ?? "");
  const move = moves.length === 1 ? (moves[0] ?? null) : null;
  if (move?.label !== hovered.value?.label) hovered.value = move;
}

export function Board({ table, pictures }: { table: TableState; pictures: (name: string) => string }) {
  function onContextMenu(event: MouseEvent) {
    const piece = pieceUnder(event);
    if (!piece) return;
    event.preventDefault();
    inspect(piece, pictures);
  }
  return (
    <>
      <div
        class="table-board"
        onPointerOver={onPointerOver}
        onPointerLeave={() => (hovered.value = null)}
        onContextMenu={onContextMenu}
      >
        <SceneView
          scene={table.scene}
          you={table.you}
          active={[...table.waitingFor, ...(actor.value ? [actor.value] : table.actors)]}
          choosable={choosable.value}
          pointedAt={pointedAt.value}
          onChoose={onChoose}
          onInspect={(piece) => inspect(piece, pictures)}
          pictureAddress={pictures}
        />
      </div>
      {menu.value && <PieceMenu key={menu.value} {...menu.value} pictures={pictures} />}
    </>
  );
}

interface MenuProps {
  piece: string;
  moves: Move[];
  beside: DOMRect;
  pictures: (name: string) => string;
}

function PieceMenu({ piece, moves, beside, pictures }: MenuProps) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return;
    box.showPopover();
    const { width, height } = box.getBoundingClientRect();
    const left = Math.min(beside.left + (beside.width - width) / 2, innerWidth - width - MARGIN);
    const fitsBelow = beside.bottom + height + 2 * MARGIN < innerHeight;
    const top = fitsBelow ? beside.bottom + MARGIN : beside.top - height - MARGIN;
    box.style.translate = `${Math.max(left, MARGIN)}px ${Math.max(top, MARGIN)}px`;
    box.querySelector("button")?.focus();
  }, []);
  const closing = (work: () => void) => () => {
    menu.value = null;
    work();
  };
  return (
    <div
      ref={element}
      class="piece-menu"
      popover="auto"
      onToggle={(event) =>
        event.newState === "closed" && menu.value?.beside === beside && (menu.value = null)
      }
    >
      {moves.map((move) => (
        <button key={move.label} type="button" onClick={closing(() => choose(move))} {...previewing(move)}>
          {move.label}
        </button>
      ))}
      {isOtherActor(piece) && (
        <button type="button" onClick={closing(() => chooseActor(piece))}>
          {t("Act with {name}", { name: actors.value.get(piece) ?? "" })}
        </button>
      )}
      <button type="button" class="soft" onClick={closing(() => inspect(piece, pictures))}>
        <Icon name="eye" />
        {t("Look closer")}
      </button>
    </div>
  );
}
