import plus from "icon:lucide/image-plus";
import type { ReactNode } from "react";
import { Outlet, useLocation, useNavigate } from "react-router";
import { AccountButton } from "#client/account/AccountButton.tsx";
import { Button } from "#client/design/Button.tsx";
import { FileDrop } from "#client/design/FileDrop.tsx";
import { Screen } from "#client/design/Screen.tsx";
import { Tabs } from "#client/design/Tabs.tsx";
import styles from "./AdminPage.module.css";
import { droppedFile, NEW_MAP_ADDRESS } from "./library/address.ts";

const PAGES = [
  { name: "Overview", to: "/admin" },
  { name: "Library", to: "/admin/library" },
  { name: "Calendar", to: "/admin/calendar" },
  { name: "Players", to: "/admin/players" },
  { name: "Suspects", to: "/admin/suspects" },
  { name: "Settings", to: "/admin/settings" },
  { name: "Server", to: "/admin/server" },
  { name: "Log", to: "/admin/log" },
];
/** On the other pages, a new map is not the next step. */
const ABOUT_MAPS = ["/admin", "/admin/library"];

export function AdminPage(): ReactNode {
  const path = useLocation().pathname.replace(/\/$/, "");
  const navigate = useNavigate();
  function openInEditor(file: File): void {
    droppedFile.set(file);
    void navigate(NEW_MAP_ADDRESS);
  }
  const tools = (
    <span className={styles.tools}>
      <Button tone={ABOUT_MAPS.includes(path) ? "primary" : "plain"} icon={plus} to={NEW_MAP_ADDRESS}>
        New map
      </Button>
      <AccountButton />
    </span>
  );
  return (
    <Screen layout="page" title="Admin" back={{ label: "Home", to: "/" }} tools={tools}>
      <div className={styles.page}>
        <Tabs label="Admin" tabs={PAGES.map((page) => ({ ...page, current: page.to === path }))} />
        <Outlet />
      </div>
      <FileDrop onFile={openInEditor}>Drop a picture to make a map of it</FileDrop>
    </Screen>
  );
}
