export { SessionHelp } from "./coach/Help.tsx";
export { LossCoach } from "./coach/LossCoach.tsx";
export { ReplayScreen } from "./replay/ReplayScreen.tsx";
