import type { ReactNode } from "react";
import { classes } from "../../../client/design/classes.ts";
import { Figure, type Glyph } from "../../../client/design/Icon.tsx";
import { Screen } from "../../../client/design/Screen.tsx";
import styles from "./Card.module.css";

interface StepPageProps {
  title: string;
  figure: Glyph;
  text: string;
  children: ReactNode;
}

/** A page that asks for the one thing which is still needed to get in. */
export function StepPage({ title, figure, text, children }: StepPageProps): ReactNode {
  return (
    <Screen layout="page" title={title} back={{ label: "Account", to: "/account" }}>
      <div className={classes(styles.card, styles.alone)}>
        <Figure icon={figure} color="var(--accent)" />
        <p className="muted">{text}</p>
        {children}
      </div>
    </Screen>
  );
}
