import type { ReactNode } from "react";

export default function AdminRoutes(): ReactNode {
  return null;
}
