/* Searching, splitting and replacing in strings. A primitive cannot be interrupted, so each takes
 * time in proportion to the sizes of its arguments and never to their product. */
#include "primitives/text.h"

#define NOT_FOUND G_MAXSIZE

/* An index from Smalltalk, as an offset from 0 to the length. */
static gboolean
offset_of (StValue index, const StChars *chars, gsize *offset)
{
  if (!st_is_int (index))
    return FALSE;
  *offset = (gsize) CLAMP (st_int_value (index) - 1, 0, (int64_t) chars->length);
  return TRUE;
}

static StValue
index_or_zero (gsize offset)
{
  return st_int (offset == NOT_FOUND ? 0 : (int64_t) offset + 1);
}

/* ---- Characters ---- */

static StValue
index_of (StVm *vm, const StValue *args)
{
  StChars text;
  gsize start = 0;

  if (!st_chars_of (args[0], &text) || !offset_of (args[2], &text, &start))
    return ST_NONE;
  if (!st_is_char (args[1]))
    return st_int (0);

  gunichar wanted = st_char_value (args[1]);
  if (text.narrow) {
    const guint8 *found =
        wanted > 0xFF ? NULL : memchr (text.narrow + start, (int) wanted, text.length - start);
    return index_or_zero (found ? (gsize) (found - text.narrow) : NOT_FOUND);
  }
  while (start < text.length && text.wide[start] != wanted)
    start++;
  return index_or_zero (start < text.length ? start : NOT_FOUND);
}

typedef struct {
  guint64 narrow[4];
  GHashTable *wide; /* NULL until one is added. */
} CharSet;

static void
char_set_clear (CharSet *set)
{
  g_clear_pointer (&set->wide, g_hash_table_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CharSet, char_set_clear)

static gboolean
char_set_fill (CharSet *set, StValue string)
{
  StChars chars;

  if (!st_chars_of (string, &chars))
    return FALSE;
  for (gsize i = 0; i < chars.length; i++) {
    gunichar c = st_chars_at (&chars, i);
    if (c <= 0xFF) {
      set->narrow[c / 64] |= UINT64_C (1) << (c % 64);
      continue;
    }
    if (!set->wide)
      set->wide = g_hash_table_new (NULL, NULL);
    g_hash_table_add (set->wide, GUINT_TO_POINTER (c));
  }
  return TRUE;
}

static inline gboolean
char_set_has (const CharSet *set, gunichar c)
{
  if (c <= 0xFF)
    return (set->narrow[c / 64] >> (c % 64) & 1) != 0;
  return set->wide && g_hash_table_contains (set->wide, GUINT_TO_POINTER (c));
}

/* Passes characters while they are in the set, or while they are not. */
static inline gsize
skip (const StChars *text, gsize offset, const CharSet *set, gboolean members)
{
  while (offset < text->length && char_set_has (set, st_chars_at (text, offset)) == members)
    offset++;
  return offset;
}

static StValue
index_of_any (StVm *vm, const StValue *args)
{
  g_auto (CharSet) set = { 0 };
  StChars text;
  gsize start = 0;

  if (!st_chars_of (args[0], &text) || !char_set_fill (&set, args[1])
      || !offset_of (args[2], &text, &start))
    return ST_NONE;

  gsize found = skip (&text, start, &set, FALSE);
  return index_or_zero (found < text.length ? found : NOT_FOUND);
}

static StValue
skip_any (StVm *vm, const StValue *args)
{
  g_auto (CharSet) set = { 0 };
  StChars text;
  gsize start = 0;

  if (!st_chars_of (args[0], &text) || !char_set_fill (&set, args[1])
      || !offset_of (args[2], &text, &start))
    return ST_NONE;
  return index_or_zero (skip (&text, start, &set, TRUE));
}

/* Small objects are made without regard to the heap's limit, so a text with more pieces than this
 * is left to Smalltalk, where the collector runs between them. */
#define MAX_TOKENS 1000000

static StValue
tokens (StVm *vm, const StValue *args)
{
  g_auto (CharSet) set = { 0 };
  StChars text;
  gsize count = 0;

  if (!st_chars_of (args[0], &text) || !char_set_fill (&set, args[1]))
    return ST_NONE;
  for (gsize i = 0; (i = skip (&text, i, &set, TRUE)) < text.length; count++)
    i = skip (&text, i, &set, FALSE);

  StValue array = count <= MAX_TOKENS ? st_array_alloc (vm, count) : ST_NONE;
  gsize end = 0;
  for (gsize i = 0; array != ST_NONE && i < count; i++) {
    gsize start = skip (&text, end, &set, TRUE);
    end = skip (&text, start, &set, FALSE);

    StValue token = st_chars_copy (vm, &text, start, end - start);
    if (token == ST_NONE)
      return ST_NONE;
    st_object (array)->slots[i] = token;
  }
  return array;
}

/* ---- Substrings ---- */

typedef struct {
  StChars text;
  StChars key;
  gboolean ignore_case;
  guint32 *borders; /* Knuth, Morris and Pratt's table, made when memmem() will not do. */
} Search;

static void
search_clear (Search *search)
{
  g_free (search->borders);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

/* How much of the key is matched, when c follows that much of it. */
static gsize
search_step (const Search *search, gsize matched, gunichar c)
{
  for (;;) {
    gunichar wanted = st_chars_at (&search->key, matched);
    if (c == wanted || (search->ignore_case && st_lowercase (c) == st_lowercase (wanted)))
      return matched + 1;
    if (matched == 0)
      return 0;
    matched = search->borders[matched - 1];
  }
}

static gsize
search_next (Search *search, gsize start)
{
  const StChars *text = &search->text;
  const StChars *key = &search->key;

  if (key->length == 0 || key->length > text->length - start)
    return NOT_FOUND;
  if (text->narrow && key->narrow && !search->ignore_case) {
    const guint8 *found =
        memmem (text->narrow + start, text->length - start, key->narrow, key->length);
    return found ? (gsize) (found - text->narrow) : NOT_FOUND;
  }

  if (!search->borders) {
    search->borders = g_new0 (guint32, key->length);
    for (gsize i = 1; i < key->length; i++)
      search->borders[i] =
          (guint32) search_step (search, search->borders[i - 1], st_chars_at (key, i));
  }
  for (gsize i = start, matched = 0; i < text->length; i++) {
    matched = search_step (search, matched, st_chars_at (text, i));
    if (matched == key->length)
      return i + 1 - matched;
  }
  return NOT_FOUND;
}

static StValue
find (StVm *vm, const StValue *args)
{
  g_auto (Search) search = { .ignore_case = args[3] == ST_FALSE };
  gsize start = 0;

  if (!st_chars_of (args[0], &search.text) || !st_chars_of (args[1], &search.key)
      || !offset_of (args[2], &search.text, &start) || (args[3] != ST_TRUE && args[3] != ST_FALSE))
    return ST_NONE;
  return index_or_zero (search_next (&search, start));
}

/* Answers the offset after what it wrote. */
static gsize
fill (StValue string, gsize offset, const StChars *from, gsize start, gsize end)
{
  if (from->narrow && !st_string_is_wide (string)) {
    memcpy (st_body_bytes (string) + offset, from->narrow + start, end - start);
  } else {
    for (gsize i = start; i < end; i++)
      st_string_fill (string, offset + i - start, st_chars_at (from, i));
  }
  return offset + end - start;
}

static StValue
replace_all (StVm *vm, const StValue *args)
{
  g_auto (Search) search = { 0 };
  const StChars *text = &search.text;
  StChars replacement;
  gsize count = 0;

  if (!st_chars_of (args[0], &search.text) || !st_chars_of (args[1], &search.key)
      || !st_chars_of (args[2], &replacement))
    return ST_NONE;
  for (gsize i = 0; (i = search_next (&search, i)) != NOT_FOUND; i += search.key.length)
    count++;

  gsize length = text->length - count * search.key.length + count * replacement.length;
  gboolean wide = !text->narrow || (count > 0 && !replacement.narrow);
  StValue result = st_string_alloc (vm, length, wide);
  if (result == ST_NONE)
    return ST_NONE;

  gsize read = 0;
  gsize written = 0;
  for (; count > 0; count--) {
    gsize found = search_next (&search, read);
    written = fill (result, written, text, read, found);
    written = fill (result, written, &replacement, 0, replacement.length);
    read = found + search.key.length;
  }
  fill (result, written, text, read, text->length);
  return result;
}

static StValue
matches_at (const StValue *args, int64_t offset)
{
  StChars text;
  StChars key;

  if (!st_chars_of (args[0], &text) || !st_chars_of (args[1], &key))
    return ST_NONE;
  if (offset < 0 || (gsize) offset + key.length > text.length)
    return ST_FALSE;
  for (gsize i = 0; i < key.length; i++) {
    if (st_chars_at (&text, (gsize) offset + i) != st_chars_at (&key, i))
      return ST_FALSE;
  }
  return ST_TRUE;
}

static StValue
includes_at (StVm *vm, const StValue *args)
{
  return st_is_int (args[2]) ? matches_at (args, st_int_value (args[2]) - 1) : ST_NONE;
}

static StValue
begins_with (StVm *vm, const StValue *args)
{
  return matches_at (args, 0);
}

static StValue
ends_with (StVm *vm, const StValue *args)
{
  if (!st_is_string (args[0]) || !st_is_string (args[1]))
    return ST_NONE;
  return matches_at (args,
                     (int64_t) st_string_length (args[0]) - (int64_t) st_string_length (args[1]));
}

const StPrimitive st_string_search_primitives[] = {
  { "string.indexOf", 2, index_of },
  { "string.indexOfAny", 2, index_of_any },
  { "string.skipAny", 2, skip_any },
  { "string.tokens", 1, tokens },
  { "string.find", 3, find },
  { "string.replaceAll", 2, replace_all },
  { "string.includesAt", 2, includes_at },
  { "string.beginsWith", 1, begins_with },
  { "string.endsWith", 1, ends_with },
  { NULL },
};
