/* Comparing and converting strings. */
#include "primitives/text.h"
#include "st-tokens.h"

/* More digits than this take GMP longer than a turn may. */
#define MAX_INTEGER_DIGITS 5000000

/* ---- Comparing ---- */

static int
compare (const StChars *a, const StChars *b, gboolean ignore_case)
{
  gsize shorter = MIN (a->length, b->length);

  for (gsize i = 0; i < shorter; i++) {
    gunichar x = st_chars_at (a, i);
    gunichar y = st_chars_at (b, i);
    if (x != y && ignore_case) {
      x = st_lowercase (x);
      y = st_lowercase (y);
    }
    if (x != y)
      return x < y ? -1 : 1;
  }
  return (a->length > b->length) - (a->length < b->length);
}

/* Whether the receiver's order against the argument (-1, 0 or 1) lies within the bounds. */
static inline StValue
is_ordered (const StValue *args, int least, int most)
{
  StChars a;
  StChars b;

  if (!st_chars_of (args[0], &a) || !st_chars_of (args[1], &b))
    return ST_NONE;

  int order = compare (&a, &b, FALSE);
  return st_bool (order >= least && order <= most);
}

static StValue
less (StVm *vm, const StValue *args)
{
  return is_ordered (args, -1, -1);
}

static StValue
less_or_equal (StVm *vm, const StValue *args)
{
  return is_ordered (args, -1, 0);
}

static StValue
greater (StVm *vm, const StValue *args)
{
  return is_ordered (args, 1, 1);
}

static StValue
greater_or_equal (StVm *vm, const StValue *args)
{
  return is_ordered (args, 0, 1);
}

static StValue
compare_ignoring_case (StVm *vm, const StValue *args)
{
  StChars a;
  StChars b;

  if (!st_chars_of (args[0], &a) || !st_chars_of (args[1], &b))
    return ST_NONE;
  return st_int (compare (&a, &b, TRUE) + 2);
}

/* ---- Copying ---- */

/* Some narrow letters, such as ÿ, have a wide capital. */
static inline StValue
map (StVm *vm, StValue string, gunichar (*convert) (gunichar))
{
  StChars chars;
  gboolean wide = FALSE;

  if (!st_chars_of (string, &chars))
    return ST_NONE;
  for (gsize i = 0; i < chars.length && !wide; i++) {
    gunichar c = st_chars_at (&chars, i);
    wide = c >= 0x80 && convert (c) > 0xFF;
  }

  StValue result = st_string_alloc (vm, chars.length, wide);
  for (gsize i = 0; result != ST_NONE && i < chars.length; i++)
    st_string_fill (result, i, convert (st_chars_at (&chars, i)));
  return result;
}

static StValue
lowercase (StVm *vm, const StValue *args)
{
  return map (vm, args[0], st_lowercase);
}

static StValue
uppercase (StVm *vm, const StValue *args)
{
  return map (vm, args[0], st_uppercase);
}

static StValue
reversed (StVm *vm, const StValue *args)
{
  StChars chars;

  if (!st_chars_of (args[0], &chars))
    return ST_NONE;

  StValue result = st_string_alloc (vm, chars.length, !chars.narrow);
  for (gsize i = 0; result != ST_NONE && i < chars.length; i++)
    st_string_fill (result, i, st_chars_at (&chars, chars.length - 1 - i));
  return result;
}

static StValue
trim (StVm *vm, const StValue *args)
{
  StChars chars;

  if (!st_chars_of (args[0], &chars))
    return ST_NONE;

  gsize start = 0;
  gsize end = chars.length;
  while (start < end && st_is_separator (st_chars_at (&chars, start)))
    start++;
  while (start < end && st_is_separator (st_chars_at (&chars, end - 1)))
    end--;
  return st_chars_copy (vm, &chars, start, end - start);
}

/* ---- Reading ---- */

static gboolean
is_digit_at (const StChars *chars, gsize index)
{
  return index < chars->length && st_chars_at (chars, index) - '0' < 10;
}

static StValue
first_integer (StVm *vm, const StValue *args)
{
  StChars chars;
  gsize index = 0;

  if (!st_chars_of (args[0], &chars))
    return ST_NONE;
  while (index < chars.length && !is_digit_at (&chars, index))
    index++;
  if (index == chars.length)
    return ST_NIL;

  gboolean negative = index > 0 && st_chars_at (&chars, index - 1) == '-';
  g_autoptr (GString) digits = g_string_new (negative ? "-" : "");
  for (; is_digit_at (&chars, index); index++) {
    if (digits->len > MAX_INTEGER_DIGITS)
      return st_vm_raise (vm, "Error", "An integer cannot be read from more than %d digits",
                          MAX_INTEGER_DIGITS);
    g_string_append_c (digits, (char) st_chars_at (&chars, index));
  }
  return st_integer_parse (vm, digits->str, 10);
}

static gboolean
is_binary_selector (const StChars *chars)
{
  for (gsize i = 0; i < chars->length; i++)
    if (!st_char_is_binary (st_chars_at (chars, i)))
      return FALSE;
  return chars->length > 0;
}

/* Zero for a name, and -1 for what is neither that nor keywords. */
static int64_t
count_keywords (const StChars *chars)
{
  int64_t count = 0;
  gboolean at_start = TRUE;

  for (gsize i = 0; i < chars->length; i++) {
    gunichar c = st_chars_at (chars, i);
    if (!st_char_starts_name (c) && (at_start || (c != ':' && !g_unichar_isdigit (c))))
      return -1;
    at_start = c == ':';
    count += at_start;
  }
  return at_start == (count > 0) ? count : -1;
}

static StValue
num_args (StVm *vm, const StValue *args)
{
  StChars chars;

  if (!st_chars_of (args[0], &chars))
    return ST_NONE;
  return st_int (is_binary_selector (&chars) ? 1 : count_keywords (&chars));
}

const StPrimitive st_string_primitives[] = {
  { "string.less", 1, less },
  { "string.lessOrEqual", 1, less_or_equal },
  { "string.greater", 1, greater },
  { "string.greaterOrEqual", 1, greater_or_equal },
  { "string.compareIgnoringCase", 1, compare_ignoring_case },
  { "string.lowercase", 0, lowercase },
  { "string.uppercase", 0, uppercase },
  { "string.reversed", 0, reversed },
  { "string.trim", 0, trim },
  { "string.firstInteger", 0, first_integer },
  { "string.numArgs", 0, num_args },
  { NULL },
};
