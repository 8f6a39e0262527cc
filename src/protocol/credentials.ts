// Each rule answers with its fault in words, so that a form and the server say the same thing.

const MAX_DISPLAY_NAME = 40;

export function usernameFault(username: string): string | undefined {
  if (!/^[\w.-]*$/.test(username)) return "A username takes only A to Z, digits, and the signs _ - and .";
  if (username.length < 3 || username.length > 32) return "A username has 3 to 32 characters.";
  if (!/^[a-z\d]/i.test(username)) return "A username starts with a letter or a digit.";
  return undefined;
}

export function passwordFault(password: string): string | undefined {
  const { length } = [...password];
  return length < 8 || length > 128 ? "A password has 8 to 128 characters." : undefined;
}

export function tidyDisplayName(name: string): string {
  return name
    .normalize("NFC")
    .replace(/\p{Zs}+/gu, " ")
    .trim();
}

/** Controls, line breaks, halves of a character, and the marks that turn the text around them backwards. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;
const BLANK = /^[\s\p{Default_Ignorable_Code_Point}\p{M}\u2800]*$/u;

/** Takes a tidied name. Joiners are allowed, since Persian, the Indic scripts and emoji need them. */
export function displayNameFault(name: string): string | undefined {
  const unprintable = UNPRINTABLE.exec(name)?.[0].charCodeAt(0);
  if (unprintable !== undefined) {
    const code = unprintable.toString(16).toUpperCase().padStart(4, "0");
    return `A display name cannot hold the control character U+${code}.`;
  }
  if (BLANK.test(name)) return "A display name needs at least one visible character.";
  if ([...name].length > MAX_DISPLAY_NAME)
    return `A display name has at most ${MAX_DISPLAY_NAME} characters.`;
  if (/\p{M}{6}/u.test(name)) return "A display name can stack at most 5 marks on one letter.";
  return undefined;
}
