import { useEffect, useState } from "react";

const NOTICE_MS = 4000;

/** A few words that leave by themselves. Saying them again starts their time anew. */
export function useNotice(): [notice: string | undefined, say: (words: string | undefined) => void] {
  const [notice, setNotice] = useState<{ words: string }>();
  useEffect(() => {
    const timer = notice && setTimeout(() => setNotice(undefined), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  return [notice?.words, (words) => setNotice(words === undefined ? undefined : { words })];
}
