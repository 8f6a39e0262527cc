import type { ReactNode } from "react";

export default function RecordPage(): ReactNode {
  return null;
}
