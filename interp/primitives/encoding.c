/* Between strings and bytes. */
#include "primitives/text.h"

/* Bytes seen as the Latin-1 characters that they would be. */
static gboolean
bytes_of (StValue value, StChars *bytes)
{
  if (!st_has_format (value, ST_FORMAT_BYTES))
    return FALSE;
  *bytes = (StChars){ st_body_bytes (value), NULL, st_object (value)->size };
  return TRUE;
}

static StValue
code_bytes (StVm *vm, const StValue *args)
{
  StChars chars;

  if (!st_chars_of (args[0], &chars))
    return ST_NONE;
  if (chars.narrow)
    return st_bytes_new (vm, chars.narrow, chars.length);

  StValue bytes = st_bytes_alloc (vm, ST_CLASS_BYTE_ARRAY, ST_FORMAT_BYTES, chars.length * 4);
  for (gsize i = 0; bytes != ST_NONE && i < chars.length; i++) {
    guint32 code = GUINT32_TO_BE (chars.wide[i]);
    memcpy (st_body_bytes (bytes) + i * 4, &code, 4);
  }
  return bytes;
}

static StValue
latin1_decode (StVm *vm, const StValue *args)
{
  StChars bytes;
  return bytes_of (args[0], &bytes) ? st_chars_copy (vm, &bytes, 0, bytes.length) : ST_NONE;
}

/* ---- UTF-8 ---- */

static StValue
utf8_encode (StVm *vm, const StValue *args)
{
  StChars chars;

  if (!st_chars_of (args[0], &chars))
    return ST_NONE;

  g_autoptr (GString) out = g_string_sized_new (chars.length);
  st_chars_append_utf8 (out, &chars);
  return st_bytes_new (vm, out->str, out->len);
}

static StValue
string_from_utf8 (StVm *vm, const char *text, gsize length)
{
  const char *end = text + length;
  const char *stop = text;
  /* GLib stops at a NUL, which is a character like any other here. */
  while (!g_utf8_validate_len (stop, (gsize) (end - stop), &stop)) {
    if (*stop++ != '\0')
      return st_vm_raise (vm, "ZnInvalidUTF8", "Byte %td is not valid UTF-8", stop - text);
  }
  if (length >= 3 && memcmp (text, "\xEF\xBB\xBF", 3) == 0)
    text += 3;
  return st_string_new (vm, text, end - text);
}

static StValue
utf8_decode (StVm *vm, const StValue *args)
{
  StChars bytes;

  if (!bytes_of (args[0], &bytes))
    return ST_NONE;
  return string_from_utf8 (vm, (const char *) bytes.narrow, bytes.length);
}

/* ---- URLs ---- */

static StValue
url_encode (StVm *vm, const StValue *args)
{
  g_autoptr (GString) text = g_string_new (NULL);
  StChars chars;

  if (!st_chars_of (args[0], &chars))
    return ST_NONE;
  st_chars_append_utf8 (text, &chars);

  g_autofree char *escaped = g_uri_escape_bytes ((const guint8 *) text->str, text->len, NULL);
  return st_string_new (vm, escaped, -1);
}

static StValue
url_decode (StVm *vm, const StValue *args)
{
  g_autoptr (GString) text = g_string_new (NULL);
  StChars chars;
  gsize length = 0;

  if (!st_chars_of (args[0], &chars))
    return ST_NONE;
  st_chars_append_utf8 (text, &chars);
  for (gsize i = 0; i < text->len; i++) {
    char c = text->str[i];
    if (c == '%') {
      if (!g_ascii_isxdigit (text->str[i + 1]) || !g_ascii_isxdigit (text->str[i + 2]))
        return ST_NONE;
      c = (char) (g_ascii_xdigit_value (text->str[i + 1]) * 16
                  + g_ascii_xdigit_value (text->str[i + 2]));
      i += 2;
    } else if (c == '+') {
      c = ' ';
    }
    text->str[length++] = c;
  }
  return string_from_utf8 (vm, text->str, length);
}

/* ---- Other encodings ---- */

/* The name that iconv has for one of ZnCharacterEncoder's, or NULL. Only letters and digits pass,
 * so no name carries options. */
static char *
iconv_name (StValue identifier)
{
  g_autofree char *name = st_string_dup (identifier);

  if (!name || *name == '\0' || name[strspn (name, "abcdefghijklmnopqrstuvwxyz0123456789")] != '\0')
    return NULL;
  /* Without an order, these are big-endian and have no byte order mark, as in Pharo. */
  if (g_str_equal (name, "utf16") || g_str_equal (name, "utf32"))
    return g_strconcat (name, "be", NULL);
  if (g_str_has_prefix (name, "windows"))
    return g_strconcat ("cp", name + strlen ("windows"), NULL);
  return g_steal_pointer (&name);
}

static StValue
convert (StVm *vm, const StValue *args)
{
  g_autofree char *from = iconv_name (args[2]);
  g_autofree char *to = iconv_name (args[3]);
  g_autoptr (GError) error = NULL;
  StChars bytes;
  gsize length = 0;

  if (!bytes_of (args[1], &bytes) || !from || !to)
    return ST_NONE;

  g_autofree char *converted = g_convert ((const char *) bytes.narrow, (gssize) bytes.length, to,
                                          from, NULL, &length, &error);
  if (converted)
    return st_bytes_new (vm, converted, length);

  gboolean is_encoding = g_str_equal (from, "utf8");
  const char *problem =
      is_encoding ? "The string has a character that does not exist in" : "The bytes are not valid";
  if (g_error_matches (error, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION))
    problem = "There is no encoding named";
  return st_vm_raise (vm, "ZnCharacterEncodingError", "%s %s", problem, is_encoding ? to : from);
}

/* ---- Base64 ---- */

static StValue
base64_encode (StVm *vm, const StValue *args)
{
  StChars bytes;

  if (!bytes_of (args[0], &bytes))
    return ST_NONE;

  g_autofree char *text = g_base64_encode (bytes.narrow, bytes.length);
  return st_string_new (vm, text, -1);
}

static int
base64_digit (gunichar c)
{
  static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

  if (c == '-' || c == '_')
    return c == '-' ? 62 : 63;

  const char *found = c > 0 && c < 0x80 ? strchr (digits, (int) c) : NULL;
  return found ? (int) (found - digits) : -1;
}

/* GLib's decoder skips what it does not know and drops an unpadded end, and would hide both. */
static StValue
base64_decode (StVm *vm, const StValue *args)
{
  g_autoptr (GString) out = g_string_new (NULL);
  StChars chars;
  guint bits = 0;
  guint n_bits = 0;
  gboolean padded = FALSE;

  if (!st_chars_of (args[0], &chars))
    return ST_NONE;
  for (gsize i = 0; i < chars.length; i++) {
    gunichar c = st_chars_at (&chars, i);
    padded |= c == '=';
    if (c == '=' || st_is_separator (c))
      continue;

    int digit = base64_digit (c);
    if (digit < 0 || padded)
      return ST_NONE;
    bits = (bits << 6 | (guint) digit) & 0xFFFF;
    n_bits += 6;
    if (n_bits >= 8) {
      n_bits -= 8;
      g_string_append_c (out, (char) (bits >> n_bits));
    }
  }
  return n_bits < 6 ? st_bytes_new (vm, out->str, out->len) : ST_NONE;
}

const StPrimitive st_encoding_primitives[] = {
  { "encoding.codeBytes", 0, code_bytes },
  { "encoding.latin1Decode", 0, latin1_decode },
  { "encoding.utf8Encode", 0, utf8_encode },
  { "encoding.utf8Decode", 0, utf8_decode },
  { "encoding.urlEncode", 0, url_encode },
  { "encoding.urlDecode", 0, url_decode },
  { "encoding.convert", 3, convert },
  { "encoding.base64Encode", 0, base64_encode },
  { "encoding.base64Decode", 0, base64_decode },
  { NULL },
};
