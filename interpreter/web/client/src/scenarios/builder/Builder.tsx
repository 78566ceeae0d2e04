/** The page on which a scenario or an odds question is put together by picking. */
import "./builder.css";
import { useRef, useState } from "preact/hooks";
import { changeBy } from "../../core/changes";
import { useLive } from "../../core/live";
import { go, projectId, within } from "../../core/route";
import { justAsked } from "../../impact/comparison";
import { ownProject } from "../../project/ownProject";
import { Button } from "../../ui/Button";
import { Dialog, openDialog } from "../../ui/Dialog";
import { GuideButton } from "../../ui/ManualLink";
import { Busy, Empty, Failure, Notice } from "../../ui/States";
import { Tabs } from "../../ui/Tabs";
import { tell, tellFailure } from "../../ui/Toasts";
import { amend, asSent, discard, draft } from "./draft";
import { Play } from "./Play";
import { Position } from "./Position";
import type { Palette, Replay } from "./types";

const STAGES = [
  { id: "position", title: "1. Set the scene" },
  { id: "play", title: "2. Play it out" },
] as const;

const WORDS = {
  scenario: {
    title: "New scenario",
    guide: "tutorial#3-keep-a-scenario",
    change: "Add a scenario",
    example: "Name it: what does it show?",
    saved: "The scenario is saved. It is played again after every edit.",
  },
  question: {
    title: "New odds question",
    guide: "workbench#what-changed",
    change: "Add an odds question",
    example: "Name it: what happens in it?",
    saved: "The question is saved. Its odds are under What changed.",
  },
};
type Sort = keyof typeof WORDS;

async function save(sort: Sort): Promise<void> {
  const [made, begunIn] = [draft.value, projectId.value];
  if (!(await ownProject())) return;
  // The open project may be a new house rule by now, which takes the draft over.
  amend(made);
  const [params, savedIn] = [
    { title: made.title, draft: asSent(made), as_question: sort === "question" },
    projectId.value,
  ];
  const { scenario, changes } = await changeBy<{ scenario: string }>(
    WORDS[sort].change,
    "scenarios.save",
    params,
  );
  // It was added at the end of the file.
  const [file, line] = [changes[0]?.file, String((changes[0]?.before ?? "").split("\n").length)];
  if (projectId.value === savedIn)
    go(within(sort === "question" ? { file, line } : { tab: "scenarios", scenario, file, line }));
  if (sort === "question") justAsked.value = scenario;
  for (const project of [begunIn, savedIn]) discard(project);
  tell(WORDS[sort].saved);
}

async function startOver(): Promise<void> {
  const sure = await openDialog<boolean>((close) => (
    <Dialog title="Start over?" onClose={close}>
      <p class="soft">What you have put together is not saved, and will be gone.</p>
      <footer class="actions">
        <Button onClick={() => close()}>Keep it</Button>
        <Button look="primary" onClick={() => close(true)}>
          Start over
        </Button>
      </footer>
    </Dialog>
  ));
  if (sure) discard();
}

export const ScenarioBuilder = () => <Builder sort="scenario" />;
export const QuestionBuilder = () => <Builder sort="question" />;

function Builder({ sort }: { sort: Sort }) {
  const words = WORDS[sort];
  const { stage, title, picks, given, phase } = draft.value;
  const palette = useLive<Palette>("scenarios.palette");
  const sent = asSent(draft.value);
  const live = useLive<Replay>("scenarios.replay", { draft: sent });
  // The last answer stays in view until the next has come.
  const script = JSON.stringify([sent.position, sent.picks]);
  const last = useRef({ replay: live.data, script });
  if (live.data) last.current = { replay: live.data, script };
  const { replay } = last.current;
  const failure = palette.failure ?? live.failure;
  const [saving, setSaving] = useState(false);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    setSaving(true);
    save(sort)
      .catch(tellFailure)
      .finally(() => setSaving(false));
  }
  return (
    <div class="builder">
      <header class="view-header">
        <h2>{words.title}</h2>
        <GuideButton page={words.guide} />
        <Tabs
          label="Stages"
          panel="builder-stage"
          look="segments"
          tabs={[...STAGES]}
          chosen={stage}
          onChoose={(stage) => amend({ stage })}
        />
      </header>
      <div
        id="builder-stage"
        class="builder-stage"
        role="tabpanel"
        aria-labelledby={`builder-stage-${stage}`}
      >
        {sort === "question" && (
          <Notice>
            Play it once, with dice that make something happen, and tick what to measure. Rulebrew then tries
            every way that the dice and cards can fall. A step that they make impossible is left out.
          </Notice>
        )}
        {stage === "position" && palette.data && (
          <Position palette={palette.data} values={replay?.values ?? {}} />
        )}
        {stage === "play" && replay && !failure && (
          <Play replay={replay} waiting={last.current.script !== script} isQuestion={sort === "question"} />
        )}
        {stage === "play" && failure && (
          <Empty icon="warning" title="This cannot be played">
            <p>Either the rules have a mistake, or the scene lacks something that they need.</p>
            <Button onClick={() => amend({ stage: "position" })}>Back to the scene</Button>
          </Empty>
        )}
        {!failure && !(stage === "play" ? replay : palette.data) && <Busy>Reading the rules</Busy>}
      </div>
      {failure && <Failure failure={failure} />}
      <form class="actions" onSubmit={submit}>
        <Button
          look="quiet"
          disabled={!given.length && !picks.length && !phase}
          onClick={() => void startOver()}
        >
          Start over
        </Button>
        <input
          class="input"
          aria-label={`Name of the ${sort}`}
          placeholder={words.example}
          required
          pattern=".*\S.*"
          maxLength={120}
          value={title}
          onInput={(event) => amend({ title: event.currentTarget.value })}
        />
        {stage === "position" ? (
          <Button
            key="play"
            look="primary"
            icon="arrow"
            disabled={!!failure}
            onClick={() => amend({ stage: "play" })}
          >
            Play it out
          </Button>
        ) : (
          <Button
            key="save"
            type="submit"
            look={replay?.prompt.between_steps && picks.length ? "primary" : undefined}
            icon="check"
            disabled={saving || !!failure || !!replay?.trouble || !(picks.length || phase)}
          >
            Save the {sort}
          </Button>
        )}
      </form>
    </div>
  );
}
