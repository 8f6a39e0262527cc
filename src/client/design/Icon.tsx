import { type CSSProperties, type ReactNode, useId } from "react";
import styles from "./Icon.module.css";

export interface IconData {
  viewBox: string;
  body: string;
}

/** An icon the size of the text around it. It is decoration: what it stands in must carry the name. */
export function Icon({ icon }: { icon: IconData }): ReactNode {
  return (
    <svg className={styles.icon} viewBox={icon.viewBox} aria-hidden>
      <Artwork markup={icon.body} />
    </svg>
  );
}

/** A game-icons glyph as a character or a prop: a gradient, a dark outline and a glow, all from one colour. */
export function Figure({ icon, color }: { icon: IconData; color: string }): ReactNode {
  const gradient = useId();
  return (
    <svg
      className={styles.figure}
      viewBox={icon.viewBox}
      style={{ "--tint": color } as CSSProperties}
      aria-hidden
    >
      <linearGradient id={gradient} x2="0" y2="1">
        <stop className={styles.top} />
        <stop className={styles.bottom} offset="1" />
      </linearGradient>
      <Artwork markup={icon.body.replaceAll("currentColor", `url(#${gradient})`)} />
    </svg>
  );
}

function Artwork({ markup }: { markup: string }): ReactNode {
  // biome-ignore lint/security/noDangerouslySetInnerHtml: it comes from an icon package at build time
  return <g dangerouslySetInnerHTML={{ __html: markup }} />;
}
