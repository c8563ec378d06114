// All that the page says. The server sends a module, made from locales/, that fills this in the
// reader's language before anything else runs. catalogue.d.ts lists the messages.

export const t = {};
