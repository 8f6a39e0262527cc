import type { CSSProperties, ReactNode } from "react";
import styles from "./GameCard.module.css";

interface GameCardProps {
  title: string;
  pitch: string;
  /** The colour of the light behind the picture. */
  tint: string;
  picture: ReactNode;
  note: string;
  /** The way in. */
  children?: ReactNode;
}

export function GameCard({ title, pitch, tint, picture, note, children }: GameCardProps): ReactNode {
  return (
    <article className={styles.card} style={{ "--light": tint } as CSSProperties}>
      <div className={styles.picture}>{picture}</div>
      <h2>{title}</h2>
      <p>{pitch}</p>
      <footer>
        <small>{note}</small>
        {children}
      </footer>
    </article>
  );
}
