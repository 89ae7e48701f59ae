#include "store/source.h"

#include <string.h>

#include "store/place.h"
#include "store/shape.h"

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

StClassDefinition *
loam_definition_read (LoamFile *file, const char *name)
{
  g_autoptr (GBytes) fields = loam_place_read (file, LOAM_CLASS_PLACE (name));
  return fields ? loam_definition_decode (name, loam_span_of_bytes (fields)) : NULL;
}

void
loam_definition_free (StClassDefinition *definition)
{
  if (!definition)
    return;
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
