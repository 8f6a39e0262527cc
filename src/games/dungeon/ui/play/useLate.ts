import { useEffect, useState } from "react";

/** A value that takes some time to arrive. Until then it is the one before. */
export function useLate<T>(value: T, ms: number): T {
  const [late, setLate] = useState(value);
  if (ms === 0 && late !== value) setLate(value);
  useEffect(() => {
    if (ms === 0) return;
    const timer = setTimeout(() => setLate(value), ms);
    return () => clearTimeout(timer);
  }, [value, ms]);
  return ms === 0 ? value : late;
}
