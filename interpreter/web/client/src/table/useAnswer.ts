import { useEffect, useState } from "preact/hooks";
import { asFailure, type RequestFailed } from "../core/requests";

interface Answer<Data> {
  data: Data | null;
  failure: RequestFailed | null;
}

/** Asks when the component appears, and again when one of `inputs` changes. The old answer stays meanwhile. */
export function useAnswer<Data>(ask: () => Promise<Data>, inputs: unknown[]): Answer<Data> {
  const [answer, setAnswer] = useState<Answer<Data>>({ data: null, failure: null });
  useEffect(() => {
    let isWanted = true;
    ask().then(
      (data) => isWanted && setAnswer({ data, failure: null }),
      (error: unknown) => isWanted && setAnswer({ data: null, failure: asFailure(error) }),
    );
    return () => void (isWanted = false);
  }, inputs);
  return answer;
}
