import type { Command } from "commander";
import { chooseDatabase, dataOption } from "./settings.ts";

export function addAdminCommand(program: Command): void {
  program
    .command("admin")
    .description("make an account an admin")
    .argument("<name>", "its username")
    .addOption(dataOption())
    .action(promote);
}

async function promote(name: string, flags: { data: string }): Promise<void> {
  const { source, whereabouts } = chooseDatabase(flags.data);
  const { openDatabase } = await import("../server/db/database.ts");
  const { makeAdmin } = await import("../server/account/moderation.ts");
  const database = await openDatabase(source, { onNotice: (message) => console.log(message) });
  try {
    if (!(await makeAdmin(database.db, name)))
      throw new Error(`No account is called "${name}" in ${whereabouts}.`);
    console.log(`${name} is an admin.`);
  } finally {
    await database.close();
  }
}
