const twoDigits = (value: number): string => String(value).padStart(2, "0");

/** A running clock: `0:07`, `12:40`, `1:02:03`. */
export function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${head}:${twoDigits(seconds % 60)}`;
}

/** A result, to the millisecond: `49.250 s`, `2:03.500`. */
export function formatTime(ms: number): string {
  const fraction = String(ms % 1000).padStart(3, "0");
  return ms < 60_000 ? `${Math.floor(ms / 1000)}.${fraction} s` : `${formatClock(ms)}.${fraction}`;
}

/** A wait, in its two largest units: `2 d 14 h`, `3 h 5 min`, `1 min`. */
export function formatWait(ms: number): string {
  const minutes = Math.max(1, Math.ceil(ms / 60_000));
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  return hours > 0 ? `${hours} h ${minutes % 60} min` : `${minutes} min`;
}
