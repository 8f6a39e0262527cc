import { useEffect, useState } from "react";

/** Time to see the exit open and any Stopwatch go off. It also keeps a quick click from landing on an offer. */
const LINGER_MS = 1100;

/** True for a moment after each new `occasion`, or until it is cut short. */
export function useLinger(occasion: object | undefined): [lingering: boolean, cutShort: () => void] {
  const [passed, setPassed] = useState<object>();
  useEffect(() => {
    if (!occasion) return;
    const timer = setTimeout(() => setPassed(occasion), LINGER_MS);
    return () => clearTimeout(timer);
  }, [occasion]);
  return [occasion !== undefined && occasion !== passed, () => setPassed(occasion)];
}
