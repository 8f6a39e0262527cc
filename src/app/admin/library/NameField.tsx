import type { ComponentProps, ReactNode } from "react";
import { TextField } from "../../../client/design/TextField.tsx";
import { MAX_NAME_LENGTH } from "../../../mapmaking/worldMap.ts";
import { mapNameSchema } from "../../../protocol/admin.ts";

export function nameFault(name: string): string | undefined {
  const message = mapNameSchema.safeParse(name).error?.issues.at(-1)?.message;
  return message && `${message}.`;
}

export function NameField(field: Omit<ComponentProps<typeof TextField>, "label">): ReactNode {
  return (
    <TextField
      label="Name"
      maxLength={MAX_NAME_LENGTH}
      onFocus={({ target }) => target.select()}
      {...field}
    />
  );
}
