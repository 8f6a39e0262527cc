import { afterEach, expect, test, vi } from "vitest";
import { chooseDatabase, choosePort, suppliedSecret } from "./settings.ts";

afterEach(() => vi.unstubAllEnvs());

test.each([
  { flag: undefined, variable: undefined, port: 3000 },
  { flag: undefined, variable: "", port: 3000 },
  { flag: undefined, variable: "8080", port: 8080 },
  { flag: "0", variable: "8080", port: 0 },
  { flag: "65535", variable: "nonsense", port: 65_535 },
])("--port $flag with PORT $variable is port $port", ({ flag, variable, port }) => {
  vi.stubEnv("PORT", variable);
  expect(choosePort(flag)).toBe(port);
});

test.each(["", "-1", "65536", "80.5", "1e3", "0x50", "80abc"])("--port %j is refused", (flag) => {
  expect(() => choosePort(flag)).toThrow(`--port must be a whole number from 0 to 65535, not "${flag}".`);
});

test("empty variables count as unset", () => {
  vi.stubEnv("DATABASE_URL", "");
  vi.stubEnv("UNDERFOOT_SECRET", "");
  expect(chooseDatabase("saves").source).toEqual({ dataDir: "saves" });
  expect(suppliedSecret()).toBeUndefined();
});

test("a secret needs 32 characters", () => {
  vi.stubEnv("UNDERFOOT_SECRET", "x".repeat(31));
  expect(suppliedSecret).toThrow("at least 32 characters");
  vi.stubEnv("UNDERFOOT_SECRET", "x".repeat(32));
  expect(suppliedSecret()).toBe("x".repeat(32));
});
