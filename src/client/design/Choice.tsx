import type { ReactNode } from "react";
import styles from "./Choice.module.css";

interface ChoiceProps {
  label: string;
  value: string;
  options: readonly { value: string; content: ReactNode }[];
  onChange(value: string): void;
}

/** One of a few, as large cards. */
export function Choice({ label, value, options, onChange }: ChoiceProps): ReactNode {
  return (
    <div className={styles.choice} role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.value}>
          <input
            type="radio"
            className={styles.radio}
            name={label}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.content}
        </label>
      ))}
    </div>
  );
}
