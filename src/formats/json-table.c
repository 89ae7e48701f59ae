/* JSON as people save it, checked and made strict in one pass that builds no tree. */
#include "config.h"

#include "formats/grid.h"
#include "st-json.h"

#include <glib/gi18n-lib.h>

/* The code that reads the result recurses once for each level. */
#define MAX_DEPTH 200

static const char *const problems[] = {
  [ST_JSON_WANTS_VALUE] = N_ ("a value is missing, or is not in straight double quotes"),
  [ST_JSON_WANTS_KEY] = N_ ("a key is missing, or is not in straight double quotes"),
  [ST_JSON_WANTS_COLON] = N_ ("a colon is missing"),
  [ST_JSON_WANTS_ARRAY_END] = N_ ("a comma or a closing bracket is missing"),
  [ST_JSON_WANTS_OBJECT_END] = N_ ("a comma or a closing bracket is missing"),
  [ST_JSON_WANTS_QUOTE] = N_ ("a string is not closed"),
  [ST_JSON_WANTS_ESCAPE] = N_ ("a backslash in a string must be doubled"),
  [ST_JSON_WANTS_HEX_DIGITS] = N_ ("a backslash in a string must be doubled"),
  [ST_JSON_WANTS_DIGIT] = N_ ("a number is not written as JSON has it"),
  [ST_JSON_WANTS_LESS_DEPTH] = N_ ("it is nested too deeply"),
};

/* Copies what lies between two tokens. It keeps the space, so that the result can be shown, and
 * drops the comments. */
static void
copy_gap (GString *out, const char *at, const char *end, gboolean with_comma)
{
  for (; at < end; at++) {
    if (*at == '/')
      at = at[1] == '/' ? at + strcspn (at, "\n") - 1 : strstr (at + 2, "*/") + 1;
    else if (*at == ',' ? with_comma : (guchar) *at < 0x80)
      g_string_append_c (out, *at);
  }
}

static void
copy_token (GString *out, const StJsonReader *reader)
{
  if (reader->token <= ST_JSON_TRUE) {
    g_string_append (out, ((const char *[]){ "null", "false", "true" })[reader->token]);
    return;
  }
  for (const char *at = reader->start; at < reader->at; at++) {
    if ((guchar) *at < ' ')
      g_string_append_printf (out, "\\u%04x", (guint) *at);
    else
      g_string_append_c (out, *at);
  }
}

/* Answers whether the text ends after the space. */
static gboolean
copy_space (GString *out, StJsonReader *reader)
{
  const char *gap = reader->at;
  gboolean is_end = st_json_skip_space (reader);

  copy_gap (out, gap, reader->at, FALSE);
  return is_end;
}

/* Several values become one list. Answers NULL, or what is wrong at the reader's position. */
static const char *
copy_document (GString *out, StJsonReader *reader)
{
  for (gboolean has_several = FALSE;; has_several = TRUE) {
    do {
      const char *gap = reader->at;

      if (st_json_next (reader) == ST_JSON_FAILED)
        return _ (problems[reader->problem]);
      copy_gap (out, gap, reader->start, reader->token != ST_JSON_CLOSE);
      copy_token (out, reader);
    } while (reader->depth > 0);

    gssize end = (gssize) out->len;

    if (copy_space (out, reader)) {
      if (has_several)
        g_string_insert_c (g_string_insert_c (out, end, ']'), 0, '[');
      return NULL;
    }
    if (*reader->at != '{' && *reader->at != '[')
      return _ ("there is more after its end");
    g_string_insert_c (out, end, ',');
  }
}

char *
loam_json_decode (GBytes *bytes, gsize *length, GError **error)
{
  gsize size;
  g_autofree char *text = loam_text_decode (bytes, &size, error);
  g_autoptr (GString) out = NULL;
  const char *problem;

  if (!text)
    return NULL;
  loam_text_blank_fence (text, size);
  out = g_string_sized_new (size);

  StJsonReader reader = { text, text + strlen (text), ST_JSON_HANDWRITTEN, MAX_DEPTH };

  if (copy_space (out, &reader))
    return loam_fail_null (error, LOAM_TABLE_ERROR, LOAM_TABLE_ERROR_EMPTY, _ ("it is empty."));
  if ((problem = copy_document (out, &reader))) {
    /* Translators: the last is what is wrong, such as "a colon is missing". */
    return loam_fail_null (error, LOAM_TABLE_ERROR, LOAM_TABLE_ERROR_BROKEN,
                           _ ("its JSON breaks in line %u: %s."),
                           loam_text_line_number (text, reader.at),
                           *reader.at == '\0' ? _ ("it is cut short") : problem);
  }
  if (length)
    *length = out->len;
  return g_string_free (g_steal_pointer (&out), FALSE);
}
