import clockmaker from "./clockmaker.svg";
import forger from "./forger.svg";
import moth from "./moth.svg";
import tollkeeper from "./tollkeeper.svg";

/** Each boss's picture, by the name that its levels give it. */
export const PORTRAITS: Readonly<Record<string, string>> = {
  "The Clockmaker": clockmaker,
  "The Tollkeeper": tollkeeper,
  "The Moth": moth,
  "The Forger": forger,
};
