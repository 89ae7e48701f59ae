/* Strings and symbols: making them, and their way to and from UTF-8. */
#include "vm/elements.h"

#define REPLACEMENT 0xFFFD

static StValue
allocate_wide_buffer (StVm *vm, gsize length)
{
  return st_bytes_alloc (vm, ST_CLASS_NONE, ST_FORMAT_BYTES,
                         MIN (length, G_MAXUINT32) * sizeof (gunichar));
}

StValue
st_string_alloc (StVm *vm, gsize length, gboolean wide)
{
  if (!wide)
    return st_bytes_alloc (vm, ST_CLASS_BYTE_STRING, ST_FORMAT_STRING, length);

  StValue buffer = allocate_wide_buffer (vm, length);
  if (buffer == ST_NONE)
    return ST_NONE;
  StObject *string = st_allocate (vm, ST_CLASS_WIDE_STRING, ST_FORMAT_WIDE_STRING, length);
  string->slots[0] = buffer;
  return (StValue) string;
}

gboolean
st_string_widen (StVm *vm, StValue string)
{
  StObject *object = st_object (string);

  if (st_string_is_wide (string))
    return TRUE;
  StValue buffer = allocate_wide_buffer (vm, object->size);
  if (buffer == ST_NONE)
    return FALSE;

  st_elements_copy ((StElements){ st_body_bytes (buffer), object->size, sizeof (gunichar) }, 0,
                    st_elements_of (string), 0, object->size);
  object->format = ST_FORMAT_WIDE_STRING;
  if (object->class_index == ST_CLASS_BYTE_STRING)
    object->class_index = ST_CLASS_WIDE_STRING;
  st_store_unlogged (vm, object, 0, buffer);
  return TRUE;
}

StValue
st_string_from_chars (StVm *vm, const gunichar *chars, gsize length)
{
  gunichar all = 0;

  for (gsize i = 0; i < length; i++)
    all |= chars[i];
  StValue string = st_string_alloc (vm, length, all > 0xFF);
  if (string != ST_NONE)
    st_elements_copy (st_elements_of (string), 0,
                      (StElements){ (gunichar *) chars, length, sizeof *chars }, 0, length);
  return string;
}

/* GLib's decoder refuses NUL and surrogates, which a string may hold and a world must keep. */
static gunichar
decode (const guint8 **cursor, const guint8 *end)
{
  static const gunichar least[] = { 0, 0x80, 0x800, 0x10000 };
  const guint8 *p = (*cursor)++;

  if (*p < 0x80)
    return *p;
  int n_more = *p >= 0xF0 ? 3 : *p >= 0xE0 ? 2 : 1;
  if (*p < 0xC0 || *p > 0xF4 || end - p <= n_more)
    return REPLACEMENT;

  gunichar code = *p & (0x3F >> n_more);
  for (int i = 1; i <= n_more; i++) {
    if ((p[i] & 0xC0) != 0x80)
      return REPLACEMENT;
    code = code << 6 | (p[i] & 0x3F);
  }
  if (code < least[n_more] || code > 0x10FFFF)
    return REPLACEMENT;
  *cursor += n_more;
  return code;
}

static StValue
new_from_utf8 (StVm *vm, const guint8 *text, const guint8 *end)
{
  gsize length = 0;
  gunichar all = 0;

  for (const guint8 *p = text; p < end; length++)
    all |= decode (&p, end);
  StValue string = st_string_alloc (vm, length, all > 0xFF);
  for (gsize i = 0; string != ST_NONE && i < length; i++) {
    if (all > 0xFF)
      st_wide_chars (string)[i] = decode (&text, end);
    else
      st_body_bytes (string)[i] = (guint8) decode (&text, end);
  }
  return string;
}

StValue
st_string_new (StVm *vm, const char *text, gssize length)
{
  const guint8 *bytes = (const guint8 *) text;
  gsize count = length < 0 ? strlen (text) : (gsize) length;
  guint8 all = 0;

  for (gsize i = 0; i < count; i++)
    all |= bytes[i];
  if (all >= 0x80)
    return new_from_utf8 (vm, bytes, bytes + count);

  StValue string = st_string_alloc (vm, count, FALSE);
  if (string != ST_NONE && count > 0)
    memcpy (st_body_bytes (string), text, count);
  return string;
}

static inline void
append_char (GString *out, gunichar code)
{
  if (code < 0x80)
    g_string_append_c (out, (char) code);
  else
    g_string_append_unichar (out, code);
}

void
st_string_append_to (GString *out, StValue string, gsize start, gsize count)
{
  for (gsize i = start; i < start + count; i++)
    append_char (out, st_string_char (string, i));
}

char *
st_string_dup (StValue string)
{
  if (string == ST_NONE || !st_is_string (string))
    return NULL;

  GString *out = g_string_sized_new (st_string_length (string));
  for (gsize i = 0; i < st_string_length (string); i++) {
    gunichar code = st_string_char (string, i);
    append_char (out, code == 0 || (code >= 0xD800 && code <= 0xDFFF) ? REPLACEMENT : code);
  }
  return g_string_free (out, FALSE);
}

static inline guint64
mix (guint64 hash, guint64 word)
{
  hash = (hash ^ word) * UINT64_C (0x9E3779B97F4A7C15);
  return hash ^ hash >> 29;
}

/* Eight characters as the word that they would be in a narrow string, if they are narrow. */
static guint64
pack (const gunichar *chars, gsize count)
{
  guint64 word = 0;
  for (gsize i = 0; i < count; i++)
    word += (guint64) (chars[i] & 0xFF) << 8 * i ^ (chars[i] > 0xFF ? mix (i, chars[i]) : 0);
  return word;
}

/* A word at a time: a narrow string is padded with zeros to the end of its last. */
guint32
st_string_hash (StValue string)
{
  gsize length = st_string_length (string);
  guint64 hash = length;

  for (gsize i = 0; i < length; i += 8)
    hash = mix (hash, st_string_is_wide (string)
                          ? pack (st_wide_chars (string) + i, MIN (8, length - i))
                          : st_object (string)->slots[i / 8]);
  return (guint32) (mix (hash, 0) >> 36);
}

gboolean
st_string_equal (StValue a, StValue b)
{
  gsize length = st_string_length (a);

  if (a == b || length != st_string_length (b))
    return a == b;
  if (!st_string_is_wide (a) && !st_string_is_wide (b))
    return memcmp (st_body_bytes (a), st_body_bytes (b), length) == 0;
  for (gsize i = 0; i < length; i++) {
    if (st_string_char (a, i) != st_string_char (b, i))
      return FALSE;
  }
  return TRUE;
}

StValue
st_symbol_intern (StVm *vm, StValue string)
{
  StValue symbol = (StValue) g_hash_table_lookup (vm->symbols, (gpointer) string);
  if (symbol != ST_NONE)
    return symbol;

  gboolean wide = st_has_wide_characters (string, 0, st_string_length (string));
  gboolean was_pinning = st_heap_set_pinning (&vm->heap, TRUE);
  symbol = st_string_alloc (vm, st_string_length (string), wide);
  st_heap_set_pinning (&vm->heap, was_pinning);
  if (symbol == ST_NONE)
    return ST_NONE;

  st_elements_copy (st_elements_of (symbol), 0, st_elements_of (string), 0,
                    st_string_length (string));
  st_object (symbol)->class_index = wide ? ST_CLASS_WIDE_SYMBOL : ST_CLASS_BYTE_SYMBOL;
  st_object_set_read_only (symbol);
  g_hash_table_add (vm->symbols, (gpointer) symbol);
  return symbol;
}

StValue
st_symbol_new (StVm *vm, const char *text, gssize length)
{
  gboolean was_pinning = st_heap_set_pinning (&vm->heap, FALSE);
  StValue string = st_string_new (vm, text, length);
  st_heap_set_pinning (&vm->heap, was_pinning);
  return string != ST_NONE ? st_symbol_intern (vm, string) : ST_NONE;
}
