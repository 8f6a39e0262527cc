import { browserDatabase } from "../../../../client/saving/browserDatabase.ts";
import { openTicketShelf } from "./tickets.ts";

/** Sends a run that an earlier visit could not, without loading the game for those who have none. */
export async function sendLeftovers(): Promise<void> {
  const tickets = await openTicketShelf(await browserDatabase());
  if (tickets.entries().every(([, { result }]) => result !== null)) return;
  const { dailySync } = await import("./useDailies.ts");
  await (await dailySync).send();
}
