/* The primitives for characters, strings, encodings and regular expressions, and what they share.
 *
 * They only read their arguments and make new objects, so none of them concerns the write log. */
#pragma once

#include "primitives/primitives.h"

/* A string's characters, for loops. Valid for the rest of the primitive. */
typedef struct {
  const guint8 *narrow; /* NULL if it is wide. */
  const gunichar *wide;
  gsize length;
} StChars;

/* FALSE if the value is no string. */
static inline gboolean
st_chars_of (StValue value, StChars *chars)
{
  if (!st_is_string (value))
    return FALSE;
  if (st_string_is_wide (value))
    *chars = (StChars){ NULL, st_wide_chars (value), st_string_length (value) };
  else
    *chars = (StChars){ st_body_bytes (value), NULL, st_string_length (value) };
  return TRUE;
}

static inline gunichar
st_chars_at (const StChars *chars, gsize index)
{
  return chars->narrow ? chars->narrow[index] : chars->wide[index];
}

/* For a new string that is wide enough for the character. */
static inline void
st_string_fill (StValue string, gsize index, gunichar c)
{
  if (st_string_is_wide (string))
    st_wide_chars (string)[index] = c;
  else
    st_body_bytes (string)[index] = (guint8) c;
}

static inline gunichar
st_lowercase (gunichar c)
{
  if (c < 0x80)
    return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c;
  return g_unichar_tolower (c);
}

static inline gunichar
st_uppercase (gunichar c)
{
  if (c < 0x80)
    return c >= 'a' && c <= 'z' ? c - ('a' - 'A') : c;
  return g_unichar_toupper (c);
}

static inline gboolean
st_is_separator (gunichar c)
{
  return c == ' ' || c == '\t' || c == '\n' || c == '\r' || c == '\f';
}

/* A new string, narrow if it can be, or ST_NONE if the heap is full. */
StValue st_chars_copy (StVm *vm, const StChars *chars, gsize start, gsize count);
/* Appends UTF-8 with one sequence for each character: NUL as itself, a surrogate as U+FFFD. */
void st_chars_append_utf8 (GString *out, const StChars *chars);
