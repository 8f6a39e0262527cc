// What a first move does not need.
export { Codex } from "./codex/Codex.tsx";
export { Ending } from "./ending/Ending.tsx";
export { History } from "./history/History.tsx";
export { ActiveEffects } from "./level/ActiveEffects.tsx";
export { Announcement } from "./level/Announcement.tsx";
export { Log } from "./level/Log.tsx";
export { Teacher } from "./level/Teacher.tsx";
export { playCues } from "./run/cues.ts";
export { ShareDialog } from "./ShareDialog.tsx";
export { Shop } from "./shop/Shop.tsx";
