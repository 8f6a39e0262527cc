import rewind from "icon:lucide/rewind";
import { type ReactNode, useEffect, useState } from "react";
import { Button } from "#client/design/Button.tsx";
import type { Findings } from "../../rules/advice/advice.ts";
import type { WhatIf } from "../../rules/view/WhatIf.ts";
import { SpendButton } from "../parts/SpendButton.tsx";
import { usePlay } from "../play/usePlay.ts";
import { describeAdvice, verdictOf } from "./adviceWords.ts";
import styles from "./Outcome.module.css";

/** Replays go on for this long at a stretch, and then let the screen answer the player. */
const SLICE_MS = 8;

/** Nothing until the replays are done. They start again whenever the game changes. */
function useFindings(whatIf: WhatIf): Findings | undefined {
  const [found, setFound] = useState<{ whatIf: WhatIf; findings: Findings | undefined }>();
  useEffect(() => {
    const study = whatIf.study();
    function work(): void {
      const end = performance.now() + SLICE_MS;
      let next = study.next();
      while (!next.done && performance.now() < end) next = study.next();
      if (next.done) setFound({ whatIf, findings: next.value });
      else timer = setTimeout(work);
    }
    let timer = setTimeout(work);
    return () => clearTimeout(timer);
  }, [whatIf]);
  return found?.whatIf === whatIf ? found.findings : undefined;
}

interface AdviceProps {
  onRetry(): void;
}

/** Against an elite or a boss the winning change can be the whole puzzle, so there it waits to be asked for. */
export function AdviceList({ onRetry }: AdviceProps): ReactNode {
  const { type } = usePlay().view.room;
  const [isAsked, setAsked] = useState(false);
  if (type !== "elite" && type !== "boss") return <Replays onRetry={onRetry} />;
  return (
    <>
      <div>
        <Button icon={rewind} aria-expanded={isAsked} onClick={() => setAsked(!isAsked)}>
          Hint: would one change win?
        </Button>
      </div>
      {isAsked && <Replays onRetry={onRetry} />}
    </>
  );
}

/** What would go better. Each piece can be taken in one press, which also begins the next try. */
function Replays({ onRetry }: AdviceProps): ReactNode {
  const { view, send } = usePlay();
  const findings = useFindings(view.whatIf);
  const verdict = findings ? verdictOf(findings) : "Playing your next try, with one thing changed…";
  return (
    <section className={styles.advice} aria-label="Advice" aria-live="polite" aria-busy={!findings}>
      {verdict && <p className={findings ? undefined : "muted"}>{verdict}</p>}
      {findings?.advice.map((advice) => {
        const { change, result } = describeAdvice(view, advice, findings);
        return (
          <p key={change} className={styles.piece}>
            <span>
              {change} {advice.wins ? <b>{result}</b> : result}
            </span>
            <SpendButton
              aria-label={`Try it: ${change}`}
              onClick={() => send(...advice.commands) && onRetry()}
            >
              Try it
            </SpendButton>
          </p>
        );
      })}
    </section>
  );
}
