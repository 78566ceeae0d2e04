import { classes } from "../../core/words";
import { t } from "../../table/words";
import { seatColour, tint } from "../colours";
import { SceneContext, useScene } from "../context";
import type { Pile } from "../types";
import { Card, isPlayingCard } from "./Card";

/** Cards such as a trick's, each over its player's name. They stay in sight after they have been taken. */
export function PlayedRow({ pile }: { pile: Pile }) {
  const props = useScene();
  const { scene } = props;
  const isCleared = !pile.count;
  const cards = pile.played.flatMap(({ piece: id, seat }) => {
    const piece = scene.pieces[id];
    return piece ? { piece, player: scene.areas.find((area) => seat !== null && area.seat === seat) } : [];
  });
  const label = isCleared ? t("{pile}, before it was cleared", { pile: pile.label }) : pile.label;
  return (
    // A card that has been taken may be on offer elsewhere by now.
    <SceneContext.Provider value={isCleared ? { ...props, choosable: new Map() } : props}>
      <div
        class={classes(
          "pile pile-row is-open",
          isCleared && "is-cleared",
          cards.every(({ piece }) => isPlayingCard(piece)) && "of-playing-cards",
        )}
        role="group"
        aria-label={label}
      >
        <div class="pile-cards" style={{ "--cards": cards.length }}>
          {cards.map(({ piece, player }, at) => (
            <div key={`${at} ${piece.id}`} class="played-card">
              <Card piece={piece} />
              {player && (
                <span class="played-by tinted" style={tint(seatColour(scene, player.id))}>
                  {player.name}
                </span>
              )}
            </div>
          ))}
        </div>
        <span class="pile-label">{label}</span>
      </div>
    </SceneContext.Provider>
  );
}
