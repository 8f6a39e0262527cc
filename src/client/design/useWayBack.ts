import { useNavigate } from "react-router";
import type { WayBack } from "./Screen.tsx";

/** Back to the screen that led here, or home for a page that was opened directly. */
export function useWayBack(): WayBack {
  const navigate = useNavigate();
  // The router numbers its entries, and one that replaces the first is still the first.
  const openedDirectly = !history.state?.idx;
  return openedDirectly ? { label: "Home", to: "/" } : { label: "Back", onClick: () => void navigate(-1) };
}
