import type { ReactNode } from "react";

export default function PracticeRoutes(): ReactNode {
  return null;
}
