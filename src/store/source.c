#include "store/source.h"

#include <string.h>

#include "store/shape.h"

/* ---- In the file ---- */

static void
put_text_field (GString *out, const char *name, const char *text)
{
  if (!text || !*text)
    return;
  loam_put_field_name (out, name);
  loam_put_text (out, LOAM_TAG_TEXT, loam_span_of_text (text));
}

static void
put_names_field (GString *out, const char *name, const char *const *names)
{
  g_autofree char *joined = g_strjoinv (" ", (char **) names);
  put_text_field (out, name, joined);
}

GBytes *
loam_definition_encode (const StClass *klass)
{
  const StClassDefinition *definition = st_class_definition (klass);
  GString *out = g_string_new (NULL);
  put_text_field (out, "superclass", definition->superclass);
  put_text_field (out, "package", definition->package);
  put_text_field (out, "comment", definition->comment);
  put_text_field (out, "type", definition->type);
  put_names_field (out, "instVars", definition->slots);
  put_names_field (out, "classInstVars", definition->class_slots);
  put_names_field (out, "classVars", definition->class_variables);
  put_names_field (out, "pools", definition->pools);
  return g_string_free_to_bytes (out);
}

static const char *const *
dup_names (LoamSpan fields, const char *name)
{
  g_autofree char *joined = loam_fields_dup_text (fields, name);
  return (const char *const *) loam_split_names (joined);
}

StClassDefinition *
loam_definition_decode (const char *name, LoamSpan fields)
{
  char *superclass = loam_fields_dup_text (fields, "superclass");
  StClassDefinition definition = {
    .name = g_strdup (name),
    .superclass = superclass ? superclass : g_strdup ("Object"),
    .package = loam_fields_dup_text (fields, "package"),
    .comment = loam_fields_dup_text (fields, "comment"),
    .type = loam_fields_dup_text (fields, "type"),
    .slots = dup_names (fields, "instVars"),
    .class_slots = dup_names (fields, "classInstVars"),
    .class_variables = dup_names (fields, "classVars"),
    .pools = dup_names (fields, "pools"),
  };
  return g_memdup2 (&definition, sizeof definition);
}

void
loam_definition_free (StClassDefinition *definition)
{
  g_free ((char *) definition->name);
  g_free ((char *) definition->superclass);
  g_free ((char *) definition->package);
  g_free ((char *) definition->comment);
  g_free ((char *) definition->type);
  g_strfreev ((char **) definition->slots);
  g_strfreev ((char **) definition->class_slots);
  g_strfreev ((char **) definition->class_variables);
  g_strfreev ((char **) definition->pools);
  g_free (definition);
}

GBytes *
loam_method_encode (const StMethod *method)
{
  GString *out = g_string_new (st_method_protocol (method));
  g_strdelimit (out->str, "\n", ' ');
  g_string_append_c (out, '\n');
  g_string_append (out, st_method_source (method));
  return g_string_free_to_bytes (out);
}

static gsize
protocol_length (LoamSpan method)
{
  const guint8 *end = method.data ? memchr (method.data, '\n', method.length) : NULL;
  return end ? end - method.data : 0;
}

char *
loam_method_dup_source (LoamSpan method)
{
  if (!method.data)
    return NULL;
  gsize start = MIN (protocol_length (method) + 1, method.length);
  return loam_span_dup_text ((LoamSpan){ method.data + start, method.length - start });
}

char *
loam_method_dup_protocol (LoamSpan method)
{
  gsize length = protocol_length (method);
  return length > 0 ? loam_span_dup_text ((LoamSpan){ method.data, length }) : NULL;
}

char *
loam_instance_side_name (const char *class_name)
{
  return g_strndup (class_name, strcspn (class_name, " "));
}

/* ---- As Tonel ---- */

static void
put_ston_string (GString *out, const char *text)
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
put_entry (GString *out, const char *key, const char *text)
{
  if (!text)
    return;
  g_string_append_printf (out, ",\n\t#%s : ", key);
  put_ston_string (out, text);
}

static void
put_list_entry (GString *out, const char *key, const char *const *names)
{
  if (!*names)
    return;
  g_string_append_printf (out, ",\n\t#%s : [", key);
  for (const char *const *name = names; *name; name++) {
    g_string_append (out, name == names ? "\n\t\t" : ",\n\t\t");
    put_ston_string (out, *name);
  }
  g_string_append (out, "\n\t]");
}

void
loam_tonel_put_definition (GString *out, const StClassDefinition *definition)
{
  if (definition->comment) {
    g_autoptr (GString) comment = g_string_new (definition->comment);
    g_string_replace (comment, "\"", "\"\"", 0);
    g_string_append_printf (out, "\"\n%s\n\"\n", comment->str);
  }
  const char *package = definition->package ? definition->package : LOAM_DEFAULT_PACKAGE;
  g_string_append (out, "Class {\n\t#name : ");
  put_ston_string (out, definition->name);
  put_entry (out, "superclass", definition->superclass);
  put_entry (out, "type", definition->type);
  put_list_entry (out, "instVars", definition->slots);
  put_list_entry (out, "classVars", definition->class_variables);
  put_list_entry (out, "pools", definition->pools);
  put_list_entry (out, "classInstVars", definition->class_slots);
  put_entry (out, "category", package);
  put_entry (out, "package", package);
  g_string_append (out, "\n}\n");
}

/* Comments that it passes go to the body, since Tonel has no room for them in a pattern. */
static const char *
skip_blanks (const char *text, GString *comments)
{
  for (;;) {
    while (g_ascii_isspace (*text))
      text++;
    const char *end = *text == '"' ? strchr (text + 1, '"') : NULL;
    if (!end)
      return text;
    g_string_append_c (comments, ' ');
    g_string_append_len (comments, text, end + 1 - text);
    text = end + 1;
  }
}

static const char *
copy_word (GString *out, const char *text, gsize length)
{
  length = strnlen (text, length);
  g_string_append_len (out, text, length);
  g_string_append_c (out, ' ');
  return text + length;
}

static gsize
name_length (const char *text)
{
  const char *end = text;
  while (*end == '_' || g_unichar_isalnum (g_utf8_get_char (end))
         || g_unichar_ismark (g_utf8_get_char (end)))
    end = g_utf8_next_char (end);
  return end - text;
}

/* Copies the selector with its arguments, and answers the rest of the source. */
static const char *
copy_pattern (GString *out, const char *selector, const char *source, GString *comments)
{
  gboolean is_unary = name_length (selector) == strlen (selector);
  while (*selector) {
    const char *colon = strchr (selector, ':');
    gsize length = colon ? (gsize) (colon + 1 - selector) : strlen (selector);
    source = copy_word (out, skip_blanks (source, comments), length);
    selector += length;
    if (!is_unary) {
      source = skip_blanks (source, comments);
      source = copy_word (out, source, name_length (source));
    }
  }
  return source;
}

/* The blank in "$ " is a character. */
static gsize
trimmed_length (const char *body)
{
  gsize length = strlen (body);
  while (length > 0 && g_ascii_isspace (body[length - 1])
         && (length == 1 || body[length - 2] != '$'))
    length--;
  return length;
}

void
loam_tonel_put_method (GString *out, const char *class_name, const char *selector,
                       const char *protocol, const char *source)
{
  g_string_append (out, "\n{ #category : ");
  put_ston_string (out, protocol);
  g_string_append_printf (out, " }\n%s >> ", class_name);

  g_autoptr (GString) comments = g_string_new (NULL);
  const char *body = copy_pattern (out, selector, source, comments);
  gsize length = trimmed_length (body);
  g_string_append_printf (out, "[%s%s%.*s%s]\n", comments->str,
                          length == 0 || g_ascii_isspace (*body) ? "" : " ", (int) length, body,
                          memchr (body, '\n', length) ? "\n" : " ");
}
