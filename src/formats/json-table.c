/* JSON as people save it, checked and made strict in one pass that builds no tree. */
#include "config.h"

#include "formats/grid.h"

#include <glib/gi18n-lib.h>

/* Whoever reads the result recurses as deeply. */
#define MAX_DEPTH 200

typedef struct {
  const char *at;
  GString *out;
  const char *problem; /* at `at` */
} Copier;

static gboolean copy_value (Copier *copier, guint depth);

static gboolean
fail (Copier *copier, const char *problem)
{
  copier->problem = problem;
  return FALSE;
}

static void
copy (Copier *copier, gsize length)
{
  g_string_append_len (copier->out, copier->at, (gssize) length);
  copier->at += length;
}

/* Keeps the space, so that the result can be shown, and drops the comments. */
static void
copy_space (Copier *copier)
{
  for (;;) {
    const char *at = copier->at;

    if (*at == ' ' || *at == '\n' || *at == '\t') {
      copy (copier, strspn (at, " \n\t"));
    } else if (at[0] == '\xC2' && at[1] == '\xA0') {
      copier->at += 2;
    } else if (at[0] == '/' && at[1] == '/') {
      copier->at += strcspn (at, "\n");
    } else if (at[0] == '/' && at[1] == '*' && strstr (at + 2, "*/")) {
      copier->at = strstr (at + 2, "*/") + 2;
    } else {
      return;
    }
  }
}

static gsize
escape_length (const char *at)
{
  if (at[1] != 'u')
    return at[1] != '\0' && strchr ("\"\\/bfnrt", at[1]) ? 2 : 0;
  for (int i = 2; i < 6; i++)
    if (!g_ascii_isxdigit (at[i]))
      return 0;
  return 6;
}

static gboolean
copy_string (Copier *copier)
{
  for (gsize run = 1;; run = 0) {
    while ((guchar) copier->at[run] >= ' ' && copier->at[run] != '"' && copier->at[run] != '\\')
      run++;
    copy (copier, run);
    if (*copier->at == '"') {
      copy (copier, 1);
      return TRUE;
    }
    if (*copier->at == '\0' || *copier->at == '\n')
      return fail (copier, _ ("a string is not closed"));
    if (*copier->at != '\\')
      g_string_append_printf (copier->out, "\\u%04x", (guint) *copier->at++);
    else if (escape_length (copier->at) > 0)
      copy (copier, escape_length (copier->at));
    else
      return fail (copier, _ ("a backslash in a string must be doubled"));
  }
}

/* NULL if there are none. */
static const char *
skip_digits (const char *at)
{
  if (!g_ascii_isdigit (*at))
    return NULL;
  while (g_ascii_isdigit (*at))
    at++;
  return at;
}

static gboolean
copy_number (Copier *copier)
{
  const char *at = copier->at + (*copier->at == '-');

  at = *at == '0' ? at + 1 : skip_digits (at);
  if (at && *at == '.')
    at = skip_digits (at + 1);
  if (at && (*at == 'e' || *at == 'E'))
    at = skip_digits (at + 1 + (at[1] == '+' || at[1] == '-'));
  if (!at || g_ascii_isalnum (*at))
    return fail (copier, _ ("a number is not written as JSON has it"));
  copy (copier, at - copier->at);
  return TRUE;
}

/* Python and JavaScript write the later ones. */
static gboolean
copy_word (Copier *copier)
{
  static const char *const words[][2] = {
    { "true", "true" }, { "false", "false" },   { "null", "null" },      { "None", "null" },
    { "NaN", "null" },  { "Infinity", "null" }, { "-Infinity", "null" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++) {
    if (g_ascii_strncasecmp (copier->at, words[i][0], strlen (words[i][0])) == 0) {
      copier->at += strlen (words[i][0]);
      g_string_append (copier->out, words[i][1]);
      return TRUE;
    }
  }
  return fail (copier, _ ("a value is missing, or is not in straight double quotes"));
}

static gboolean
copy_key (Copier *copier)
{
  if (*copier->at != '"')
    return fail (copier, _ ("a key is missing, or is not in straight double quotes"));
  if (!copy_string (copier))
    return FALSE;
  copy_space (copier);
  if (*copier->at != ':')
    return fail (copier, _ ("a colon is missing"));
  copy (copier, 1);
  copy_space (copier);
  return TRUE;
}

static gboolean
copy_members (Copier *copier, char closing, guint depth)
{
  if (depth > MAX_DEPTH)
    return fail (copier, _ ("it is nested too deeply"));
  copy (copier, 1);
  copy_space (copier);
  while (*copier->at != closing) {
    gsize comma;

    if ((closing == '}' && !copy_key (copier)) || !copy_value (copier, depth))
      return FALSE;
    copy_space (copier);
    if (*copier->at == closing)
      break;
    if (*copier->at != ',')
      return fail (copier, _ ("a comma or a closing bracket is missing"));
    comma = copier->out->len;
    copy (copier, 1);
    copy_space (copier);
    if (*copier->at == closing)
      g_string_erase (copier->out, (gssize) comma, 1);
  }
  copy (copier, 1);
  return TRUE;
}

static gboolean
copy_value (Copier *copier, guint depth)
{
  const char *at = copier->at;

  if (*at == '{' || *at == '[')
    return copy_members (copier, *at == '{' ? '}' : ']', depth + 1);
  if (*at == '"')
    return copy_string (copier);
  return g_ascii_isdigit (at[*at == '-']) ? copy_number (copier) : copy_word (copier);
}

static gboolean
copy_document (Copier *copier)
{
  for (gboolean has_several = FALSE;; has_several = TRUE) {
    gsize end;

    if (!copy_value (copier, 0))
      return FALSE;
    end = copier->out->len;
    copy_space (copier);
    if (*copier->at == '\0') {
      if (has_several)
        g_string_insert_c (g_string_insert_c (copier->out, (gssize) end, ']'), 0, '[');
      return TRUE;
    }
    if (*copier->at != '{' && *copier->at != '[')
      return fail (copier, _ ("there is more after its end"));
    g_string_insert_c (copier->out, (gssize) end, ',');
  }
}

char *
loam_json_decode (GBytes *bytes, gsize *length, GError **error)
{
  gsize size;
  g_autofree char *text = loam_text_decode (bytes, &size, error);
  g_autoptr (GString) out = NULL;
  Copier copier;

  if (!text)
    return NULL;
  loam_text_blank_fence (text, size);
  out = g_string_sized_new (size);
  copier = (Copier){ text, out };
  copy_space (&copier);
  if (*copier.at == '\0') {
    g_set_error (error, LOAM_TABLE_ERROR, LOAM_TABLE_ERROR_EMPTY, _ ("it is empty."));
    return NULL;
  }
  if (!copy_document (&copier)) {
    /* Translators: the last is what is wrong, such as "a colon is missing". */
    g_set_error (error, LOAM_TABLE_ERROR, LOAM_TABLE_ERROR_BROKEN,
                 _ ("its JSON breaks in line %u: %s."), loam_text_line_number (text, copier.at),
                 *copier.at == '\0' ? _ ("it is cut short") : copier.problem);
    return NULL;
  }
  if (length)
    *length = out->len;
  return g_string_free (g_steal_pointer (&out), FALSE);
}
