import { useEffect, useEffectEvent, useRef } from "react";
import { usePlay } from "./usePlay.ts";

/** Opens the bag when something has not fitted in it, once the talk or the victory that brought it is over. */
export function useAskWhatToLeave(): void {
  const { view, events, open } = usePlay();
  const overflowed = useRef(false);
  const check = useEffectEvent((happened: typeof events) => {
    overflowed.current ||= happened.some((event) => event.type === "news" && event.news.do === "left");
    if (!overflowed.current || view.scene.kind !== "room") return;
    overflowed.current = false;
    if (view.room.left.length > 0) open("bag");
  });
  useEffect(() => check(events), [events]);
}
