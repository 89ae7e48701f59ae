/* JSON for NeoJSONReader and NeoJSONWriter. */
#include "primitives/core.h"
#include "primitives/numbers.h"
#include "primitives/text.h"
#include "st-json.h"

/* How many characters are converted at first for a value that is not at the start of its text. */
#define FIRST_WINDOW 256
/* The reader looks no further ahead than a word or an escape. */
#define MAX_LOOKAHEAD 8

typedef struct {
  StVm *vm;
  StJsonReader reader;
  GString *text;
  GArray *elements; /* Of StValue: those of every array that is open. */
  StClass *map_class;
} Builder;

static StValue build (Builder *self);

/* As in Smalltalk, 1e2 is an integer, and only a point or a negative exponent makes a float. */
static StValue
build_number (StVm *vm, GString *text)
{
  const char *exponent = strpbrk (text->str, "eE");

  if (strchr (text->str, '.') || (exponent && exponent[1] == '-'))
    return st_float_new (vm, g_ascii_strtod (text->str, NULL));
  if (!exponent && text->len < 18)
    return st_int (g_ascii_strtoll (text->str, NULL, 10));

  gsize n_zeros = exponent ? g_ascii_strtoull (exponent + 1, NULL, 10) : 0;
  g_autofree char *zeros = g_strnfill (MIN (n_zeros, ST_INTEGER_MAX_BITS), '0');
  g_string_append (g_string_truncate (text, strcspn (text->str, "eE")), zeros);

  StValue integer = st_integer_parse (vm, text->str, 10);
  return integer != ST_NONE ? integer : st_integer_raise_too_large (vm);
}

static StValue
build_array (Builder *self)
{
  guint first = self->elements->len;

  while (st_json_next (&self->reader) != ST_JSON_CLOSE) {
    StValue element = build (self);

    if (element == ST_NONE)
      return ST_NONE;
    g_array_append_val (self->elements, element);
  }

  StValue array = st_array_new (self->vm, &g_array_index (self->elements, StValue, first),
                                self->elements->len - first);
  g_array_set_size (self->elements, first);
  return array;
}

static StValue
build_map (Builder *self)
{
  StValue args[3] = { st_object_new (self->vm, self->map_class, 0) };

  while (st_json_next (&self->reader) != ST_JSON_CLOSE) {
    if ((args[1] = build (self)) == ST_NONE)
      return ST_NONE;
    st_json_next (&self->reader);
    if ((args[2] = build (self)) == ST_NONE || st_table_at_put (self->vm, args) == ST_NONE)
      return ST_NONE;
  }
  return args[0];
}

/* The value that begins at the current token. Answers ST_NONE if the text is malformed, if an
 * error has been raised, or if the turn has to stop. */
static StValue
build (Builder *self)
{
  StVm *vm = self->vm;

  if (st_vm_should_stop (vm))
    return ST_NONE;
  /* Small objects are never refused, and there is no collection until the primitive ends. */
  if (vm->heap.used > 2 * vm->heap.limit)
    return st_vm_raise (vm, "OutOfMemory", "Not enough memory for this JSON; the limit is %zu MB",
                        vm->heap.limit >> 20);

  switch (self->reader.token) {
  case ST_JSON_NULL:
    return ST_NIL;
  case ST_JSON_FALSE:
  case ST_JSON_TRUE:
    return st_bool (self->reader.token == ST_JSON_TRUE);
  case ST_JSON_INTEGER:
  case ST_JSON_FLOAT:
    return build_number (vm, st_json_get_text (&self->reader, self->text));
  case ST_JSON_STRING:
  case ST_JSON_KEY:
    st_json_get_text (&self->reader, self->text);
    return st_string_new (vm, self->text->str, (gssize) self->text->len);
  case ST_JSON_ARRAY:
    return build_array (self);
  case ST_JSON_OBJECT:
    return build_map (self);
  default:
    return ST_NONE;
  }
}

/* Answers { the value. the position after it. nil }, or { nil. a position. what was expected }. */
static StValue
describe (Builder *self, StValue value, const char *window, gsize start)
{
  static const char *const expected[] = {
    [ST_JSON_WANTS_VALUE] = "a value",
    [ST_JSON_WANTS_KEY] = "a name in double quotes",
    [ST_JSON_WANTS_COLON] = "a colon",
    [ST_JSON_WANTS_ARRAY_END] = "a comma or ]",
    [ST_JSON_WANTS_OBJECT_END] = "a comma or }",
    [ST_JSON_WANTS_QUOTE] = "a closing double quote",
    [ST_JSON_WANTS_ESCAPE] = "an escape such as \\n",
    [ST_JSON_WANTS_HEX_DIGITS] = "four hexadecimal digits",
    [ST_JSON_WANTS_DIGIT] = "a digit",
    [ST_JSON_WANTS_LESS_DEPTH] = ("at most " G_STRINGIFY (ST_JSON_MAX_DEPTH) " levels of nesting"),
  };
  const StJsonReader *reader = &self->reader;
  gboolean has_failed = reader->token == ST_JSON_FAILED;
  gsize position = start + 1;

  for (const char *at = window; at < reader->at; at++)
    position += (*at & 0xC0) != 0x80;
  if (has_failed && reader->problem == ST_JSON_WANTS_HEX_DIGITS)
    position += 2 + strspn (reader->at + 2, "0123456789abcdefABCDEF");

  StValue parts[] = { has_failed ? ST_NIL : value, st_int ((gint64) position),
                      st_string_or_nil (self->vm, has_failed ? expected[reader->problem] : NULL) };
  return st_array_new (self->vm, parts, G_N_ELEMENTS (parts));
}

/* The reader takes UTF-8. Converting all that is left for each of many values would take quadratic
 * time, so a later value is read from a window, which grows until the value lies inside it. */
static StValue
json_read (StVm *vm, const StValue *args)
{
  gsize start;

  if (!st_is_string (args[1]) || !st_get_offset (args[2], st_string_length (args[1]) + 1, &start))
    return ST_NONE;

  gsize left = st_string_length (args[1]) - start;
  g_autoptr (GString) window = g_string_new (NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GArray) elements = g_array_sized_new (FALSE, FALSE, sizeof (StValue), 16);

  for (gsize size = start <= 1 ? left : FIRST_WINDOW;; size *= 4) {
    st_string_append_to (g_string_truncate (window, 0), args[1], start, MIN (size, left));

    Builder self = { vm,
                     { window->str, window->str + window->len, ST_JSON_TOLERANT,
                       ST_JSON_MAX_DEPTH },
                     text,
                     g_array_set_size (elements, 0),
                     st_vm_find_kernel_class (vm, "Dictionary") };
    st_json_next (&self.reader);

    StValue value = build (&self);
    if (value == ST_NONE && self.reader.token != ST_JSON_FAILED)
      return st_vm_should_stop (vm) ? ST_NIL : ST_NONE;
    if (size >= left || self.reader.end - self.reader.at > MAX_LOOKAHEAD)
      return describe (&self, value, window->str, start);
  }
}

static gboolean
is_plain (const StChars *chars)
{
  for (gsize i = 0; i < chars->length; i++) {
    gunichar c = st_chars_at (chars, i);

    if (c < ' ' || c > '~' || c == '"' || c == '\\')
      return FALSE;
  }
  return TRUE;
}

/* What goes between the quotes. Most strings are short and plain, and are answered uncopied. */
static StValue
json_escape (StVm *vm, const StValue *args)
{
  StChars chars;

  if (!st_chars_of (args[1], &chars))
    return ST_NONE;
  if (is_plain (&chars))
    return args[1];

  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) out = g_string_new (NULL);

  st_string_append_to (text, args[1], 0, chars.length);
  st_json_append_string (out, text->str, text->len,
                         args[2] == ST_TRUE ? ST_JSON_ESCAPE_PHARO_ASCII : ST_JSON_ESCAPE_PHARO);
  return st_string_new (vm, out->str + 1, (gssize) out->len - 2);
}

const StPrimitive st_json_primitives[] = {
  { "json.read", 2, json_read },
  { "json.escape", 2, json_escape },
  { NULL },
};
