import { type CSSProperties, type ReactNode, useId } from "react";
import styles from "./Icon.module.css";

/** An icon as markup, which can be recoloured. */
export interface Glyph {
  viewBox: string;
  body: string;
}

export type IconData = Glyph | { url: string };

/** An icon the size of the text around it. It is decoration: what it stands in must carry the name. */
export function Icon({ icon }: { icon: IconData }): ReactNode {
  if ("url" in icon) {
    return (
      <svg className={styles.icon} aria-hidden>
        <image href={icon.url} width="100%" height="100%" />
      </svg>
    );
  }
  return (
    <svg className={styles.icon} viewBox={icon.viewBox} aria-hidden>
      <Artwork markup={icon.body} />
    </svg>
  );
}

/** A game-icons glyph as a character or a prop: a gradient, a dark outline and a glow, all from one colour. */
export function Figure({ icon, color }: { icon: Glyph; color: string }): ReactNode {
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
