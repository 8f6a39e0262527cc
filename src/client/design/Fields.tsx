import { Slider, Switch } from "radix-ui";
import { type ReactNode, useId } from "react";
import styles from "./Fields.module.css";

interface FieldProps<T> {
  label: string;
  hint: string;
  value: T;
  onChange(value: T): void;
}

export function SwitchField({ label, hint, value, onChange }: FieldProps<boolean>): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <small id={`${id}-hint`}>{hint}</small>
      <Switch.Root
        id={id}
        className={styles.switch}
        checked={value}
        onCheckedChange={onChange}
        aria-describedby={`${id}-hint`}
      >
        <Switch.Thumb className={styles.knob} />
      </Switch.Root>
    </div>
  );
}

interface SliderFieldProps extends FieldProps<number> {
  range: { min: number; max: number; step: number };
  unit: string;
  /** Called when the player lets go. */
  onSettle?(): void;
}

export function SliderField({
  label,
  hint,
  value,
  onChange,
  range,
  unit,
  onSettle,
}: SliderFieldProps): ReactNode {
  const id = useId();
  const reading = `${value}${unit}`;
  return (
    <div className={styles.field}>
      <span id={id}>{label}</span>
      <small id={`${id}-hint`}>{hint}</small>
      <span className={styles.reading} aria-hidden>
        {reading}
      </span>
      <Slider.Root
        {...range}
        className={styles.slider}
        value={[value]}
        onValueChange={([next = value]) => onChange(next)}
        onValueCommit={onSettle}
      >
        <Slider.Track className={styles.track}>
          <Slider.Range className={styles.filled} />
        </Slider.Track>
        <Slider.Thumb
          className={styles.knob}
          aria-labelledby={id}
          aria-describedby={`${id}-hint`}
          aria-valuetext={reading}
        />
      </Slider.Root>
    </div>
  );
}
