import { defineConfig } from "drizzle-kit";

// After changing the schema, run `npx drizzle-kit generate --name what_changed`.
export default defineConfig({
  dialect: "postgresql",
  schema: "./src/server/db/schema/*.ts",
  out: "./src/server/db/migrations",
});
