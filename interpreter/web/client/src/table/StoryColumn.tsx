/** The story so far, a result at a time. Each can be explained. */
import "./storyColumn.css";
import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { memo } from "preact/compat";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { classes } from "../core/words";
import { Story } from "../story/Story";
import { Button } from "../ui/Button";
import { Busy, Failure } from "../ui/States";
import { Tabs } from "../ui/Tabs";
import { request, story, type TableLine } from "./link";
import type { TableState } from "./protocol";
import { named } from "./question/picks";
import { listsEveryChange, withoutRepeats } from "./repeats";
import { useAnswer } from "./useAnswer";
import { t } from "./words";

const MOST_RESULTS = 150;
const NEAR_THE_END = 80;

/** On a narrow screen the column is a drawer. */
export const isStoryOpen = signal(false);

/** The host's further buttons for a result. */
export type ResultTools = ComponentType<{ result: number }>;

const firstNamed = (line: TableLine) => line.fragments.find((each) => each.thing)?.thing;

/** A heading such as "Turn: Ann" says nothing over "Ann: play". */
function onlyNamesActor(line: TableLine, next: TableLine | undefined): boolean {
  const named = line.sort === "phase" && firstNamed(line);
  return !!named && next?.sort === "headline" && firstNamed(next) === named;
}

function byResult(lines: readonly TableLine[]): TableLine[][] {
  const groups: TableLine[][] = [];
  for (const [at, line] of lines.entries()) {
    if (onlyNamesActor(line, lines[at + 1])) continue;
    const last = groups.at(-1);
    if (last?.[0]?.result === line.result) last.push(line);
    else groups.push([line]);
  }
  return groups.slice(-MOST_RESULTS);
}

function pointAtName(event: PointerEvent): void {
  const thing = (event.target as HTMLElement).dataset.thing;
  if (thing !== named.value[0]) named.value = thing ? [thing] : [];
}

export function StoryColumn({ table, Tools }: { table: TableState; Tools?: ResultTools }) {
  const [tab, setTab] = useState<"story" | "position" | "rules">("story");
  const tabs = [
    { id: "story", title: t("Story") },
    { id: "position", title: t("Position") },
    { id: "rules", title: t("Rules") },
  ] as const;
  return (
    <aside
      class={classes("story-column", isStoryOpen.value && "open")}
      aria-label={t("Story")}
      onPointerOver={pointAtName}
      onPointerLeave={() => (named.value = [])}
    >
      <header>
        <Tabs
          label={t("Story")}
          panel="told"
          look="underlined"
          tabs={[...tabs]}
          chosen={tab}
          onChoose={setTab}
        />
        <Button look="quiet" icon="close" label={t("Close")} onClick={() => (isStoryOpen.value = false)} />
      </header>
      <div id="told" role="tabpanel" aria-labelledby={`told-${tab}`}>
        {tab === "story" && <Results Tools={Tools} />}
        {tab === "position" && <Story lines={table.view} />}
        {tab === "rules" && <Rules phases={table.phases.join()} lang={table.lang} />}
      </div>
    </aside>
  );
}

function Rules({ phases, lang }: { phases: string; lang: string }) {
  const { data, failure } = useAnswer(() => request("rules", {}), [phases, lang]);
  return failure ? <Failure failure={failure} /> : <Story lines={data?.lines ?? []} linked />;
}

function Results({ Tools }: { Tools?: ResultTools }) {
  const groups = useMemo(() => byResult(story.value), [story.value]);
  const list = useRef<HTMLDivElement>(null);
  // Whoever has scrolled back to read is left there.
  const follows = useRef(true);
  useLayoutEffect(() => {
    if (follows.current) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [groups, isStoryOpen.value]);
  function onScroll({ currentTarget }: Event) {
    const { scrollHeight, scrollTop, clientHeight } = currentTarget as HTMLElement;
    follows.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
  }
  return (
    <div ref={list} class="results" role="log" tabIndex={0} aria-label={t("Story")} onScroll={onScroll}>
      {groups.map((lines) => (
        <Result key={lines[0]} lines={lines} Tools={Tools} />
      ))}
    </div>
  );
}

interface ResultProps {
  lines: TableLine[];
  Tools?: ResultTools;
}

const Result = memo(
  function Result({ lines, Tools }: ResultProps) {
    const [explained, setExplained] = useState(false);
    const result = lines[0]?.result ?? 0;
    const told = listsEveryChange.value ? lines : withoutRepeats(lines);
    return (
      <article class={classes("result", explained && "explained")}>
        {explained ? <Why result={result} told={lines.length} /> : <Story lines={told} linked />}
        <div class="result-tools" hidden={result < 0 || lines.every((line) => line.sort === "phase")}>
          <Button small aria-pressed={explained} onClick={() => setExplained(!explained)}>
            {t("Why?")}
          </Button>
          {Tools && lines.some((line) => line.sort === "headline") && <Tools result={result} />}
        </div>
      </article>
    );
  },
  (before, after) => before.lines.at(-1) === after.lines.at(-1),
);

/** An action that is still going on is explained again as more of it is `told`. */
function Why({ result, told }: { result: number; told: number }) {
  const { data, failure } = useAnswer(() => request("why", { result }), [told]);
  if (failure) return <Failure failure={failure} />;
  return data ? <Story lines={data.lines} linked /> : <Busy>{t("One moment")}</Busy>;
}
