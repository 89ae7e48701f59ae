/* From a file's bytes to UTF-8. */
#include "config.h"

#include "formats/grid.h"

#include <glib/gi18n-lib.h>

/* How much of a file is looked at to tell what it is. */
#define SAMPLE 8192

guint
loam_text_line_number (const char *text, const char *at)
{
  guint line = 1;

  for (; text < at; text++)
    line += *text == '\n';
  return line;
}

void
loam_text_blank_fence (char *text, gsize length)
{
  char *start = text + strspn (text, " \n");
  char *end = text + length;

  while (end > start && g_ascii_isspace (end[-1]))
    end--;
  if (end - start < 7 || !g_str_has_prefix (start, "```") || memcmp (end - 4, "\n```", 4) != 0)
    return;
  memset (start, ' ', strcspn (start, "\n"));
  memset (end - 3, ' ', 3);
}

static gboolean
starts_with (const char *bytes, gsize size, const char *prefix, gsize prefix_size)
{
  return size >= prefix_size && memcmp (bytes, prefix, prefix_size) == 0;
}

/* The encoding if it is UTF-16 or UTF-32. Without a BOM, the zero halves of ASCII reveal it. */
static const char *
wide_encoding (const char *bytes, gsize size)
{
  gsize sample = MIN (size, SAMPLE);
  gsize zeros[2] = { 0, 0 };

  if (starts_with (bytes, size, "\xFF\xFE\0\0", 4))
    return "UTF-32LE";
  if (starts_with (bytes, size, "\0\0\xFE\xFF", 4))
    return "UTF-32BE";
  for (gsize i = 0; i < sample; i++)
    zeros[i % 2] += bytes[i] == '\0';
  if (starts_with (bytes, size, "\xFF\xFE", 2)
      || (zeros[1] > sample / 4 && zeros[0] * 8 < zeros[1]))
    return "UTF-16LE";
  if (starts_with (bytes, size, "\xFE\xFF", 2)
      || (zeros[0] > sample / 4 && zeros[1] * 8 < zeros[0]))
    return "UTF-16BE";
  return NULL;
}

/* One byte in ten of compressed data is a control character. Text has a stray one at most. */
static gboolean
is_binary (const char *bytes, gsize size)
{
  gsize sample = MIN (size, SAMPLE);
  gsize controls = 0;

  for (gsize i = 0; i < sample; i++)
    controls += (guchar) bytes[i] < ' ' && !g_ascii_isspace (bytes[i]) && bytes[i] != '\033';
  return controls > 2 + sample / 32 || starts_with (bytes, size, "PK\3\4", 4)
         || starts_with (bytes, size, "%PDF-", 5) || starts_with (bytes, size, "\x1F\x8B", 2);
}

/* Makes every line end "\n", and drops NULs, the DOS end mark and a BOM of UTF-8. */
static gsize
tidy (char *text, gsize length)
{
  const char *at = text + (starts_with (text, length, "\xEF\xBB\xBF", 3) ? 3 : 0);
  const char *end = text + length;
  char *out = text;

  while (at < end) {
    gsize run = strcspn (at, "\r\x1A");

    if (out != at)
      memmove (out, at, run);
    out += run;
    at += run;
    if (*at == '\r' && at[1] != '\n')
      *out++ = '\n';
    at += at < end;
  }
  *out = '\0';
  return out - text;
}

typedef struct {
  gsize n_high;    /* bytes beyond ASCII */
  gsize n_in_utf8; /* of those, the ones in valid sequences of UTF-8 */
  gsize n_in_runs; /* and the ones that follow two others, which is rare in Western languages */
} HighBytes;

static HighBytes
count_high_bytes (const char *text, gsize length)
{
  HighBytes counts = { 0 };
  gsize run = 0;

  for (gsize i = 0; i < length; i++) {
    run = (guchar) text[i] < 0x80 ? 0 : run + 1;
    if (run == 0)
      continue;
    counts.n_high++;
    counts.n_in_runs += run > 2;
    if ((gint32) g_utf8_get_char_validated (text + i, (gssize) (length - i)) > 0)
      counts.n_in_utf8 += g_utf8_next_char (text + i) - (text + i);
  }
  return counts;
}

/* For text that stops being UTF-8 at `invalid`. Any bytes can be read as Windows-1252, so what
 * plainly is something else is refused, rather than shown as nonsense. */
static char *
from_windows_1252 (const char *text, gsize *length, const char *invalid, GError **error)
{
  HighBytes counts = count_high_bytes (text, *length);
  char *converted = NULL;

  if (counts.n_in_utf8 * 2 > counts.n_high)
    return loam_fail_null (error, LOAM_TABLE_ERROR, LOAM_TABLE_ERROR_BROKEN,
                           _ ("line %u is damaged: it is not UTF-8, as the rest is."),
                           loam_text_line_number (text, invalid));
  if (counts.n_in_runs * 4 <= counts.n_high)
    converted = g_convert (text, (gssize) *length, "UTF-8", "WINDOWS-1252", NULL, length, NULL);
  if (!converted)
    g_set_error (error, LOAM_TABLE_ERROR, LOAM_TABLE_ERROR_UNSUPPORTED,
                 _ ("its encoding is not UTF-8, UTF-16 or Windows-1252. Save it as UTF-8."));
  return converted;
}

/* A terminated copy, in which ASCII is ASCII. */
static char *
copy_narrow (const char *bytes, gsize *size, GError **error)
{
  const char *encoding = wide_encoding (bytes, *size);
  char *text;

  if (!encoding) {
    text = g_malloc (*size + 1);
    memcpy (text, bytes, *size);
    text[*size] = '\0';
    return text;
  }
  text = g_convert (bytes, (gssize) *size, "UTF-8", encoding, NULL, size, NULL);
  if (!text)
    g_set_error (error, LOAM_TABLE_ERROR, LOAM_TABLE_ERROR_BROKEN,
                 _ ("it starts as %s text, but is damaged or cut short."), encoding);
  return text;
}

char *
loam_text_decode (GBytes *bytes, gsize *length, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *text = NULL;
  const char *invalid;
  char *result;

  if (!loam_table_check_size (size, error))
    return NULL;
  text = copy_narrow (size > 0 ? data : "", &size, error);
  if (!text)
    return NULL;
  if (is_binary (text, size))
    return loam_fail_null (error, LOAM_TABLE_ERROR, LOAM_TABLE_ERROR_NOT_TEXT,
                           _ ("it is not text."));
  size = tidy (text, size);
  if (g_utf8_validate_len (text, size, &invalid))
    result = g_steal_pointer (&text);
  else
    result = from_windows_1252 (text, &size, invalid, error);
  if (length)
    *length = size;
  return result;
}
