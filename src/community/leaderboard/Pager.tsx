import type { ReactNode } from "react";
import { formatCount } from "#client/format.ts";
import styles from "./Pager.module.css";
import { Step } from "./Step.tsx";

interface PagerProps {
  page: number;
  pages: number;
  addressOf(page: number): string;
}

export function Pager({ page, pages, addressOf }: PagerProps): ReactNode {
  if (pages === 1) return null;
  const toPage = (other: number): string | false =>
    other !== page && other >= 1 && other <= pages && addressOf(other);
  return (
    <nav className={styles.pager} aria-label="Pages">
      <Step way="first" label="First page" to={toPage(1)} />
      <Step way="back" label="Previous page" to={toPage(page - 1)} />
      <p role="status">
        Page <b>{formatCount(page)}</b> of {formatCount(pages)}
      </p>
      <Step way="on" label="Next page" to={toPage(page + 1)} />
      <Step way="last" label="Last page" to={toPage(pages)} />
    </nav>
  );
}
