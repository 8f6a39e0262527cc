import { afterEach, expect, test, vi } from "vitest";
import { chooseDatabase, choosePort, googleSettings, suppliedSecret } from "./settings.ts";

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

function googleWith(variables) {
  const names = [
    "GOOGLE_CLIENT_ID",
    "GOOGLE_CLIENT_SECRET",
    "GOOGLE_ISSUER",
    "SUPABASE_URL",
    "SUPABASE_ANON_KEY",
  ];
  for (const name of names) vi.stubEnv(name, variables[name]);
  return googleSettings();
}

const CLIENT = { GOOGLE_CLIENT_ID: "id", GOOGLE_CLIENT_SECRET: "secret" };

test("Google needs a whole pair of settings, and Supabase's comes first", () => {
  expect(googleWith({})).toBeUndefined();
  expect(googleWith(CLIENT).issuer.href).toBe("https://accounts.google.com/");
  const supabase = { SUPABASE_URL: "https://project.example", SUPABASE_ANON_KEY: "key" };
  expect(googleWith({ ...CLIENT, ...supabase }).via).toBe("supabase");
  expect(() => googleWith({ GOOGLE_CLIENT_ID: "id" })).toThrow(
    "Set both GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET",
  );
});

test("plain HTTP is for a loopback provider only", () => {
  for (const GOOGLE_ISSUER of ["http://localhost:8080", "http://127.0.0.1:8080", "http://[::1]:8080"]) {
    expect(googleWith({ ...CLIENT, GOOGLE_ISSUER }).via).toBe("openid");
  }
  for (const url of [
    "http://issuer.example",
    "http://127.0.0.1.example",
    "http://localhost@issuer.example",
    "issuer",
  ]) {
    expect(() => googleWith({ ...CLIENT, GOOGLE_ISSUER: url })).toThrow(
      "GOOGLE_ISSUER must be an https address",
    );
    expect(() => googleWith({ SUPABASE_URL: url, SUPABASE_ANON_KEY: "key" })).toThrow("SUPABASE_URL must be");
  }
});
