#include "providers/code-preview.h"

static void
read_digit (LoamCodePreview *preview, gunichar digit, GString *out)
{
  gunichar code;

  preview->unit = preview->unit * 16 + MAX (g_unichar_xdigit_value (digit), 0);
  if (--preview->digits_wanted > 0)
    return;
  code = preview->unit;
  if ((code & 0xFC00) == 0xDC00 && preview->high_surrogate != 0)
    code = 0x10000 + ((preview->high_surrogate & 0x3FF) << 10) + (code & 0x3FF);
  preview->high_surrogate = (preview->unit & 0xFC00) == 0xD800 ? preview->unit : 0;
  if (preview->in_value && code != 0 && g_unichar_validate (code))
    g_string_append_unichar (out, code);
}

static void
read_in_string (LoamCodePreview *preview, gunichar c, GString *out)
{
  gboolean escaped = preview->escaped;

  preview->escaped = !escaped && c == '\\';
  if (preview->escaped || (escaped && c == 'r'))
    return;
  if (escaped && c == 'u') {
    preview->digits_wanted = 4;
    preview->unit = 0;
    return;
  }
  if (!escaped && c == '"') {
    preview->in_string = FALSE;
    c = '\n';
  } else if (escaped && (c == 'n' || c == 't')) {
    c = c == 'n' ? '\n' : '\t';
  }
  if (preview->in_value)
    g_string_append_unichar (out, c);
}

char *
loam_code_preview_feed (LoamCodePreview *preview, const char *piece)
{
  GString *out = g_string_new (NULL);

  for (const char *at = piece; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar c = g_utf8_get_char (at);

    if (preview->digits_wanted > 0)
      read_digit (preview, c, out);
    else if (preview->in_string)
      read_in_string (preview, c, out);
    else if (c == '"')
      preview->in_string = TRUE;
    else if (c == ':' || c == ',')
      preview->in_value = c == ':';
  }
  return g_string_free (out, FALSE);
}
