#include "st-tonel.h"

#include "st-tokens.h"

#include <string.h>

static void
put_string (GString *out, const char *text)
{
  g_string_append_c (out, '\'');
  for (; *text; text++) {
    if (*text == '\'' || *text == '\\')
      g_string_append_c (out, '\\');
    g_string_append_c (out, *text);
  }
  g_string_append_c (out, '\'');
}

static void
put_entry (GString *out, gboolean is_brief, const char *key, const char *text)
{
  if (!text)
    return;
  g_string_append_printf (out, ",%s#%s : ", is_brief ? " " : "\n\t", key);
  put_string (out, text);
}

static void
put_list (GString *out, gboolean is_brief, const char *key, const char *const *names)
{
  if (!*names)
    return;
  g_string_append_printf (out, ",%s#%s : [", is_brief ? " " : "\n\t", key);
  for (; *names; names++) {
    put_string (g_string_append (out, is_brief ? " " : "\n\t\t"), *names);
    g_string_append (out, names[1] ? "," : is_brief ? " ]" : "\n\t]");
  }
}

char *
st_tonel_write_class (const StClassDefinition *definition, StTonelStyle style)
{
  const char *package = definition->package ? definition->package : ST_DEFAULT_PACKAGE;
  gboolean is_brief = style == ST_TONEL_BRIEF;
  GString *out = g_string_new (NULL);

  if (definition->comment && (!is_brief || *definition->comment)) {
    g_autoptr (GString) comment = g_string_new (definition->comment);

    g_string_replace (comment, "\"", "\"\"", 0);
    g_string_printf (out, is_brief ? "\"%s\"\n" : "\"\n%s\n\"\n",
                     is_brief ? g_strstrip (comment->str) : comment->str);
  }
  g_string_append (out, is_brief ? "Class { #name : " : "Class {\n\t#name : ");
  put_string (out, definition->name);
  put_entry (out, is_brief, "superclass",
             is_brief && !definition->superclass ? "nil" : definition->superclass);
  put_entry (out, FALSE, "type", is_brief ? NULL : definition->type);
  put_list (out, is_brief, "instVars", definition->slots);
  if (is_brief) {
    put_list (out, TRUE, "classInstVars", definition->class_slots);
    put_list (out, TRUE, "classVars", definition->class_variables);
    return g_string_free (g_string_append (out, " }"), FALSE);
  }
  put_list (out, FALSE, "classVars", definition->class_variables);
  put_list (out, FALSE, "pools", definition->pools);
  put_list (out, FALSE, "classInstVars", definition->class_slots);
  if (style == ST_TONEL_FILE)
    put_entry (out, FALSE, "category", package);
  else if (!definition->slots[0])
    g_string_append (out, ",\n\t#instVars : [ ]");
  put_entry (out, FALSE, "package", package);
  return g_string_free (g_string_append (out, "\n}"), FALSE);
}

/* Writes the selector with its arguments, and answers the body. Comments among them move to the
 * body, since Tonel has no room for them in a pattern. */
static GString *
put_pattern (GString *out, const char *source, gboolean *has_lines)
{
  g_autoptr (GArray) tokens = st_lex (source, TRUE);
  GString *body = g_string_new (NULL);
  g_autoptr (GString) comments = g_string_new (NULL);
  StTokenKind part = ST_TOKEN_END; /* The kind of the selector's last part. */
  gboolean wants_argument = FALSE;
  guint start = 0;

  for (const StLexeme *token = (StLexeme *) tokens->data; token->kind != ST_TOKEN_END; token++) {
    if (token->kind == ST_TOKEN_COMMENT) {
      g_string_append_printf (comments, " %.*s", (int) (token->end - token->start),
                              source + token->start);
      continue;
    }
    if (!wants_argument && start > 0 && (part != ST_TOKEN_KEYWORD || token->kind != part))
      break;
    part = wants_argument ? part : token->kind;
    wants_argument = token->kind != ST_TOKEN_NAME;
    g_string_append_printf (out, "%s ", token->text);
    g_string_append (body, comments->str);
    g_string_truncate (comments, 0);
    start = token->end;
  }

  /* Ending with the last token keeps the blank in "$ ", which is a character. */
  guint end = tokens->len > 0 ? g_array_index (tokens, StLexeme, tokens->len - 1).end : 0;

  *has_lines = memchr (source + start, '\n', end - start) != NULL;
  if (end > start && !g_ascii_isspace (source[start]))
    g_string_append_c (body, ' ');
  return g_string_append_len (body, source + start, end - start);
}

void
st_tonel_append_method (GString *out, const char *class_name, const char *protocol,
                        const char *source)
{
  gboolean has_lines;

  if (protocol) {
    put_string (g_string_append (out, "\n{ #category : "), protocol);
    g_string_append (out, " }\n");
  }
  g_string_append_printf (out, "%s >> ", class_name);

  g_autoptr (GString) body = put_pattern (out, source, &has_lines);

  if (protocol)
    g_string_append_printf (out, has_lines ? "[%s\n]\n" : "[%s ]\n", body->str);
  else if (strchr (g_strchug (body->str), '\n'))
    g_string_append_printf (out, "[\n\t%s\n]\n", body->str);
  else
    g_string_append_printf (out, "[ %s ]\n", body->str);
}
