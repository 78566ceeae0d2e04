/** The table as the host has it: with the seats, the way back to the rules, and what only the host decides. */
import "./host.css";
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { address } from "../../core/connection";
import { ask, useLive } from "../../core/live";
import { go, route, within } from "../../core/route";
import { Button } from "../../ui/Button";
import { Prose } from "../../ui/Prose";
import { Notice } from "../../ui/States";
import { tellFailure } from "../../ui/Toasts";
import { act, request, seatName, state } from "../link";
import { SeatDot } from "../SeatDot";
import { Table } from "../Table";
import { t } from "../words";
import { HostOptions } from "./HostOptions";
import { KeepScenario } from "./KeepScenario";
import { Lobby } from "./Lobby";
import { NextGame } from "./NextGame";
import { showSeats } from "./Seats";
import { showTable, toInvite } from "./setup";

export function TablePage() {
  const { table } = route.value;
  return table ? <HostTable key={table} table={table} /> : <Lobby />;
}

function HostTable({ table }: { table: string }) {
  const host = state.value?.host;
  useEffect(() => {
    if (host && toInvite.length)
      Promise.all(toInvite.splice(0).map((seat) => request("invite", { seat }))).then(showSeats, tellFailure);
  }, [!host]);
  return (
    <Table
      address={(path, query) => address(path, { ...query, table })}
      back={
        <Button look="quiet" icon="left" onClick={() => go(within({}))}>
          {t("Edit the rules")}
        </Button>
      }
      tools={
        <Button look="quiet" icon="person" onClick={showSeats}>
          {t("Seats")}
        </Button>
      }
      options={<HostOptions />}
      notices={<Notices table={table} />}
      interlude={host?.handTo && <HandOver seat={host.handTo} />}
      afterwards={<NextGame />}
      ResultTools={KeepScenario}
    />
  );
}

function HandOver({ seat }: { seat: string }) {
  const name = seatName(seat);
  return (
    <section class="game-ending" role="status">
      <SeatDot seat={seat} />
      <h2>{t("Pass the screen to {name}", { name })}</h2>
      <div class="actions">
        <Button look="primary" icon="eye" onClick={() => void act("sit", { seat })}>
          {t("I am {name}", { name })}
        </Button>
      </div>
    </section>
  );
}

interface Adopted {
  table: string;
  note: string;
}

/** How the game was brought over takes too long to read for a toast. */
const adopted = signal<Adopted | null>(null);

async function adoptRules(table: string): Promise<void> {
  adopted.value = await ask<Adopted>("tables.adopt", { table });
  showTable(adopted.value.table);
}

function Notices({ table }: { table: string }) {
  const { host, ending } = state.value ?? {};
  const rules = useLive<{ differ: boolean }>("tables.rules", { table });
  return (
    <>
      {host?.saveTrouble && (
        <Notice tone="error">
          <Prose text={host.saveTrouble} />
        </Notice>
      )}
      {adopted.value?.table === table && (
        <Notice
          icon="flask"
          actions={
            <Button
              look="quiet"
              small
              icon="close"
              label={t("Close")}
              onClick={() => (adopted.value = null)}
            />
          }
        >
          <Prose text={adopted.value.note} />
        </Notice>
      )}
      {rules.data?.differ && !ending && (
        <Notice
          icon="flask"
          actions={
            <Button look="primary" small onClick={() => void adoptRules(table).catch(tellFailure)}>
              {t("Go on under the new rules")}
            </Button>
          }
        >
          {t("The rules have changed since this game began.")}
        </Notice>
      )}
      {host?.undoAskedBy && (
        <Notice
          tone="warning"
          icon="undo"
          actions={
            <>
              <Button look="primary" small onClick={() => void act("undo", { agreed: true })}>
                {t("Undo")}
              </Button>
              <Button small onClick={() => void act("refuseUndo", {})}>
                {t("Refuse")}
              </Button>
            </>
          }
        >
          {t("{name} asks to take back the last answer.", { name: seatName(host.undoAskedBy) })}
        </Notice>
      )}
    </>
  );
}
