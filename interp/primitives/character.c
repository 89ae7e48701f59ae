#include "primitives/text.h"

#define DEFINE_UNARY(name, result)                                                                 \
  static StValue name (StVm *vm, const StValue *args)                                              \
  {                                                                                                \
    gunichar c = st_char_value (args[0]);                                                          \
    return st_is_char (args[0]) ? (result) : ST_NONE;                                              \
  }

/* Tagged characters are ordered as their code points are. */
#define DEFINE_COMPARISON(name, operator)                                                          \
  static StValue name (StVm *vm, const StValue *args)                                              \
  {                                                                                                \
    if (!st_is_char (args[0]) || !st_is_char (args[1]))                                            \
      return ST_NONE;                                                                              \
    return st_bool (args[0] operator args[1]);                                                     \
  }

static int
digit_value_of (gunichar c)
{
  gunichar letter = st_uppercase (c);

  if (c < 0x80 && letter >= 'A' && letter <= 'Z')
    return (int) (letter - 'A') + 10;
  return g_unichar_digit_value (c);
}

static StValue
category_of (StVm *vm, gunichar c)
{
  /* In the order of GUnicodeType. */
  static const char names[] = "CcCfCnCoCsLlLmLoLtLuMcMeMnNdNlNoPcPdPePfPiPoPsScSkSmSoZlZpZs";
  return st_symbol_new (vm, names + 2 * (gsize) g_unichar_type (c), 2);
}

/* clang-format off */
DEFINE_COMPARISON (less, <)
DEFINE_COMPARISON (less_or_equal, <=)
DEFINE_COMPARISON (greater, >)
DEFINE_COMPARISON (greater_or_equal, >=)
DEFINE_UNARY (lowercase, st_char (st_lowercase (c)))
DEFINE_UNARY (uppercase, st_char (st_uppercase (c)))
DEFINE_UNARY (is_digit, st_bool (c < 0x80 ? g_ascii_isdigit (c) : g_unichar_isdigit (c)))
DEFINE_UNARY (is_letter, st_bool (c < 0x80 ? g_ascii_isalpha (c) : g_unichar_isalpha (c)))
DEFINE_UNARY (is_lowercase, st_bool (g_unichar_islower (c)))
DEFINE_UNARY (is_uppercase, st_bool (g_unichar_isupper (c)))
DEFINE_UNARY (is_separator, st_bool (st_is_separator (c)))
DEFINE_UNARY (digit_value, st_int (digit_value_of (c)))
DEFINE_UNARY (category, category_of (vm, c))
DEFINE_UNARY (as_string, st_string_from_chars (vm, &c, 1))

const StPrimitive st_character_primitives[] = {
  /* clang-format on */
  { "character.less", 1, less },
  { "character.lessOrEqual", 1, less_or_equal },
  { "character.greater", 1, greater },
  { "character.greaterOrEqual", 1, greater_or_equal },
  { "character.lowercase", 0, lowercase },
  { "character.uppercase", 0, uppercase },
  { "character.isDigit", 0, is_digit },
  { "character.isLetter", 0, is_letter },
  { "character.isLowercase", 0, is_lowercase },
  { "character.isUppercase", 0, is_uppercase },
  { "character.isSeparator", 0, is_separator },
  { "character.digitValue", 0, digit_value },
  { "character.category", 0, category },
  { "character.asString", 0, as_string },
  { NULL },
};
