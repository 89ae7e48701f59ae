#include "primitives/text.h"

StValue
st_chars_copy (StVm *vm, const StChars *chars, gsize start, gsize count)
{
  if (!chars->narrow)
    return st_string_from_chars (vm, chars->wide + start, count);

  StValue copy = st_string_alloc (vm, count, FALSE);
  if (copy != ST_NONE)
    memcpy (st_body_bytes (copy), chars->narrow + start, count);
  return copy;
}

void
st_chars_append_utf8 (GString *out, const StChars *chars)
{
  for (gsize i = 0; i < chars->length; i++) {
    gunichar c = st_chars_at (chars, i);
    if (c < 0x80)
      g_string_append_c (out, (char) c);
    else
      g_string_append_unichar (out, g_unichar_validate (c) ? c : 0xFFFD);
  }
}
