#include "world/names.h"

#include <string.h>

/* How much of "Smalltalk globals at:" has just been read. */
typedef enum {
  LOOKUP_NONE,
  LOOKUP_RECEIVER,
  LOOKUP_KEYWORD,
} Lookup;

typedef struct {
  const char *at;
  GString *out;
  NameFunc func;
  gpointer data;
  Lookup lookup;
  guint literal_depth; /* Inside #( ), a bare word is a symbol. */
} Scan;

static gsize
word_length (const char *text)
{
  gsize length = 0;

  while (g_ascii_isalnum (text[length]) || text[length] == '_' || (guchar) text[length] >= 0x80)
    length++;
  return length;
}

static void
pass (Scan *scan, gsize length)
{
  g_string_append_len (scan->out, scan->at, length);
  scan->at += length;
}

static void
pass_name (Scan *scan, NameUse use)
{
  g_autofree char *name = g_strndup (scan->at, word_length (scan->at));
  const char *other = scan->func (name, use, scan->data);

  g_string_append (scan->out, other ? other : name);
  scan->at += strlen (name);
}

static void
pass_word (Scan *scan)
{
  g_autofree char *word = g_strndup (scan->at, word_length (scan->at));
  const char *end = scan->at + strlen (word);
  gboolean is_keyword = end[0] == ':' && end[1] != '=';
  gboolean is_variable =
      !is_keyword && scan->literal_depth == 0 && g_unichar_isupper (g_utf8_get_char (word));

  pass_name (scan, is_variable ? NAME_CAPITAL : NAME_OTHER);
  pass (scan, is_keyword);
  if (g_str_equal (word, "Smalltalk"))
    scan->lookup = LOOKUP_RECEIVER;
  else if (scan->lookup != LOOKUP_RECEIVER || !g_str_equal (word, "globals"))
    scan->lookup = scan->lookup == LOOKUP_RECEIVER && is_keyword ? LOOKUP_KEYWORD : LOOKUP_NONE;
}

/* A doubled quote reads as two strings in a row, which comes to the same. */
static void
pass_quoted (Scan *scan)
{
  const char *end = strchr (scan->at + 1, *scan->at);

  if (end && *end == '\'' && scan->lookup == LOOKUP_KEYWORD && end > scan->at + 1
      && end == scan->at + 1 + word_length (scan->at + 1)) {
    pass (scan, 1);
    pass_name (scan, NAME_LOOKED_UP);
  }
  pass (scan, end ? (gsize) (end + 1 - scan->at) : strlen (scan->at));
}

static void
pass_other (Scan *scan)
{
  const char *at = scan->at;

  if (*at == '\'') {
    pass_quoted (scan);
  } else if (*at == '#' && word_length (at + 1) > 0) {
    pass (scan, 1);
    pass_name (scan, scan->lookup == LOOKUP_KEYWORD ? NAME_LOOKED_UP : NAME_OTHER);
  } else if (*at == '$' && at[1] != '\0') {
    pass (scan, g_utf8_next_char (at + 1) - at);
  } else if (*at == '#' && at[1] == '(') {
    scan->literal_depth++;
    pass (scan, 2);
  } else {
    if (scan->literal_depth > 0)
      scan->literal_depth += (*at == '(') - (*at == ')');
    pass (scan, 1);
  }
  scan->lookup = LOOKUP_NONE;
}

char *
names_replace (const char *source, NameFunc func, gpointer data)
{
  Scan scan = { source, g_string_new (NULL), func, data };

  while (*scan.at != '\0') {
    if (g_ascii_isspace (*scan.at) || (scan.at[0] == '#' && scan.at[1] == '\''))
      pass (&scan, 1);
    else if (*scan.at == '"')
      pass_quoted (&scan);
    else if (word_length (scan.at) > 0)
      pass_word (&scan);
    else
      pass_other (&scan);
  }
  return g_string_free (scan.out, FALSE);
}
