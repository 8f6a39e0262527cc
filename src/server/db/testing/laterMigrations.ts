import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MIGRATIONS_FOLDER } from "../migrate.ts";
import { temporaryFolder } from "./folders.ts";

/** The migrations of a later version: today's, and then one for each statement. */
export function laterMigrations(...statements: string[]) {
  const folder = temporaryFolder();
  cpSync(MIGRATIONS_FOLDER, folder, { recursive: true });
  const journalFile = join(folder, "meta", "_journal.json");
  const journal = JSON.parse(readFileSync(journalFile, "utf8"));
  for (const [index, statement] of statements.entries()) {
    journal.entries.push({ tag: `later_${index}`, when: journal.entries.at(-1).when + 1 });
    writeFileSync(join(folder, `later_${index}.sql`), statement);
  }
  writeFileSync(journalFile, JSON.stringify(journal));
  return folder;
}
