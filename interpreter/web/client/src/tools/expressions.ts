/** The expressions in the dice calculator, and their odds. They stay while the page does. */
import { signal } from "@preact/signals";
import type { Spread } from "../charts/spread";
import { asFailure, isAbort, type RequestFailed } from "../core/requests";
import { ask } from "../core/live";

const ASK_AFTER_MILLISECONDS = 250;
export const LOOKS = ["after", "second", "third", "fourth"];

export interface Odds {
  spread: Spread;
  /** For an expression that is yes or no. */
  chance: number | null;
  fraction: string;
  mean: number | null;
  notes: string[];
}

export class Expression {
  readonly text = signal("");
  /** The last that were found, with the text that they belong to. */
  readonly odds = signal<(Odds & { text: string }) | null>(null);
  readonly state = signal<"done" | "busy" | "stopped" | RequestFailed>("done");
  readonly rolled = signal<{ result: string; lines: string[]; count: number } | null>(null);
  private work = new AbortController();
  private timer?: number;

  constructor(
    readonly look: string,
    text = "",
  ) {
    this.text.value = text;
  }

  type(text: string, delay = ASK_AFTER_MILLISECONDS): void {
    this.stop();
    this.text.value = text;
    this.rolled.value = null;
    this.state.value = text.trim() ? "busy" : "done";
    if (text.trim()) this.timer = setTimeout(() => void this.workOut(text), delay);
    else this.odds.value = null;
  }

  stop(): void {
    clearTimeout(this.timer);
    this.work.abort();
    this.work = new AbortController();
    if (this.state.value === "busy") this.state.value = "stopped";
  }

  /** Jobs take turns, so odds that are under way give way to the roll, and are asked for again after it. */
  async roll(): Promise<void> {
    const [expression, wasBusy] = [this.text.value, this.state.value === "busy"];
    if (!expression.trim()) return;
    this.stop();
    if (wasBusy) this.state.value = "busy";
    await this.attempt(async (signal) => {
      const rolled = await ask<{ result: string; lines: string[] }>("tools.roll", { expression }, { signal });
      this.rolled.value = { ...rolled, count: (this.rolled.value?.count ?? 0) + 1 };
      if (wasBusy) await this.workOut(expression);
    });
  }

  private workOut(expression: string): Promise<void> {
    return this.attempt(async (signal) => {
      this.odds.value = { ...(await ask<Odds>("tools.odds", { expression }, { signal })), text: expression };
      this.state.value = "done";
    });
  }

  private async attempt(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    try {
      await work(this.work.signal);
    } catch (error) {
      if (!isAbort(error)) this.state.value = asFailure(error);
    }
  }
}

export const expressions = signal([new Expression("after", "2d6")]);

/** Puts these texts in place of all that there are. */
export function showExpressions(texts: string[]): void {
  for (const each of expressions.value) each.stop();
  expressions.value = LOOKS.slice(0, texts.length).map((look) => new Expression(look));
  expressions.value.forEach((each, at) => each.type(texts[at] ?? "", 0));
}

export function addExpression(): void {
  const look = LOOKS.find((each) => expressions.value.every((taken) => taken.look !== each));
  if (look) expressions.value = [...expressions.value, new Expression(look)];
}

export function removeExpression(expression: Expression): void {
  expression.stop();
  expressions.value = expressions.value.filter((each) => each !== expression);
}
