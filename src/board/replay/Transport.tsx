import pause from "icon:lucide/pause";
import play from "icon:lucide/play";
import again from "icon:lucide/rotate-ccw";
import stepBack from "icon:lucide/step-back";
import stepOn from "icon:lucide/step-forward";
import { Slider } from "radix-ui";
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import { Button, IconButton } from "#client/design/Button.tsx";
import fields from "#client/design/Fields.module.css";
import { Tooltip } from "#client/design/Tooltip.tsx";
import { formatTime } from "#client/format.ts";
import { keyName } from "#client/input/keyName.ts";
import { useStore } from "#client/store.ts";
import { type Shortcuts, useShortcuts } from "#client/useShortcuts.ts";
import { LEAD_IN_MS, type Playback, SPEEDS } from "./Playback.ts";
import styles from "./Transport.module.css";

export const TRANSPORT_KEYS = [
  ["Space, P", "Play and pause"],
  ["←  →", "The move before, and the next"],
  ["PgUp, PgDn", "A tenth of the game on, or back"],
  ["Home, End", "The start, and the end"],
  ["[  ]", "Slower and faster"],
] as const;

interface TransportProps {
  playback: Playback;
  moveCount: number;
  /** A lane over the scrubber. */
  marks?: ReactNode;
}

/** A replay's scrubber and buttons. */
export function Transport({ playback, moveCount, marks }: TransportProps): ReactNode {
  const { ms, played, playing, speed } = useStore(playback.head);
  const { endMs } = playback;
  const speedBy = (by: number): number | undefined => SPEEDS[SPEEDS.indexOf(speed) + by];
  const toggle = (): void => playback.toggle();
  const keys: Shortcuts = {
    p: toggle,
    arrowleft: () => playback.step(-1),
    arrowright: () => playback.step(1),
    pageup: () => playback.seek(ms + (endMs + LEAD_IN_MS) / 10),
    pagedown: () => playback.seek(ms - (endMs + LEAD_IN_MS) / 10),
    home: () => playback.step(-moveCount),
    end: () => playback.step(moveCount),
    "[": () => playback.setSpeed(speedBy(-1) ?? speed),
    "]": () => playback.setSpeed(speedBy(1) ?? speed),
  };
  useShortcuts(keys);

  // On the scrubber a held key repeats, and goes by moves instead of by the slider's milliseconds.
  function onScrubberKey(event: KeyboardEvent): void {
    const onScrubber: Shortcuts = {
      ...keys,
      " ": toggle,
      arrowup: keys.arrowright,
      arrowdown: keys.arrowleft,
    };
    const handler = onScrubber[keyName(event.nativeEvent)];
    if (!handler) return;
    event.preventDefault();
    handler();
  }
  const thumb = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    // The slider hides its thumb until it has measured it.
    const timer = setTimeout(() => thumb.current?.focus());
    return () => clearTimeout(timer);
  }, []);

  const time = formatTime(Math.max(0, Math.round(ms)));
  const [icon, label] = playing
    ? [pause, "Pause"]
    : played === moveCount
      ? [again, "Play again"]
      : [play, "Play"];
  return (
    <div className={styles.transport}>
      <div className={styles.scrubber}>
        {marks}
        <Slider.Root
          className={fields.slider}
          min={-LEAD_IN_MS}
          max={endMs}
          value={[ms]}
          onValueChange={([to = ms]) => playback.seek(to)}
          onKeyDown={onScrubberKey}
        >
          <Slider.Track className={fields.track}>
            <Slider.Range className={fields.filled} />
          </Slider.Track>
          <Slider.Thumb
            ref={thumb}
            className={fields.knob}
            aria-label="Time in the replay"
            aria-valuetext={playing ? "Playing" : `Move ${played} of ${moveCount}, ${time}`}
          />
        </Slider.Root>
        <small>
          <span>
            Move {played} of {moveCount}
          </span>
          <span>{time}</span>
        </small>
      </div>
      <div className={styles.buttons}>
        <IconButton icon={stepBack} label="The move before" shortcut="←" onClick={keys.arrowleft} />
        <IconButton tone="primary" icon={icon} label={label} shortcut="P" onClick={toggle} />
        <IconButton icon={stepOn} label="The next move" shortcut="→" onClick={keys.arrowright} />
        <Tooltip tip="Change the speed">
          <Button
            className={styles.speed}
            aria-label={`Speed ${speed}×`}
            onClick={() => playback.setSpeed(speedBy(1) ?? Math.min(...SPEEDS))}
          >
            {speed}×
          </Button>
        </Tooltip>
      </div>
    </div>
  );
}
