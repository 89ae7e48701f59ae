#include "view/file-value.h"

/* The name, the format, the bytes, the picture and the text; then pages, width and height. */
#define VALUE_TYPE "(ssaymaymayuuu)"

/* Read-only, so that the cache can trust it and a duplicate of the card shares it. */
static gboolean
set_contents (StVm *vm, StValue file, const char *name, GBytes *bytes, gboolean is_text)
{
  if (!bytes)
    return TRUE;

  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  StValue value = is_text ? st_string_new (vm, size > 0 ? data : "", (gssize) size)
                          : st_bytes_new (vm, data, size);

  if (value == ST_NONE)
    return FALSE;
  st_object_set_read_only (value);
  st_object_set_slot_named (vm, file, name, value);
  return TRUE;
}

static void
set_measure (StVm *vm, StValue file, const char *name, guint number)
{
  st_object_set_slot_named (vm, file, name, number > 0 ? st_int (number) : ST_NIL);
}

StValue
loam_file_object_new (StVm *vm, const LoamReading *reading)
{
  StValue file = st_object_new (vm, st_vm_find_kernel_class (vm, "AgentFile"), 0);
  GBytes *picture = reading->picture != reading->bytes ? reading->picture : NULL;

  if (file == ST_NONE)
    return ST_NONE;

  st_object_set_slot_named (vm, file, "name", st_string_new (vm, reading->name, -1));
  st_object_set_slot_named (vm, file, "format", st_symbol_new (vm, reading->format->name, -1));
  set_measure (vm, file, "pages", reading->pages);
  set_measure (vm, file, "width", reading->width);
  set_measure (vm, file, "height", reading->height);
  if (!set_contents (vm, file, "bytes", reading->bytes, FALSE)
      || !set_contents (vm, file, "picture", picture, FALSE)
      || !set_contents (vm, file, "text", reading->text, TRUE))
    return ST_NONE;
  return file;
}

/* ---- As the value of an event ---- */

static GVariant *
wrap_bytes (GBytes *bytes)
{
  return bytes ? g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, bytes, TRUE) : NULL;
}

static GBytes *
unwrap_bytes (GVariant *value)
{
  return value ? g_variant_get_data_as_bytes (value) : NULL;
}

static gboolean
is_file_value (GVariant *value)
{
  return value && g_variant_is_of_type (value, G_VARIANT_TYPE (VALUE_TYPE));
}

GVariant *
loam_reading_to_value (const LoamReading *reading)
{
  GBytes *picture = reading->picture != reading->bytes ? reading->picture : NULL;

  return g_variant_new ("(ss@aym@aym@ayuuu)", reading->name, reading->format->name,
                        wrap_bytes (reading->bytes), wrap_bytes (picture),
                        wrap_bytes (reading->text), reading->pages, reading->width,
                        reading->height);
}

/* Reading one child leaves the others alone, whereas a format string with "&" would copy them. */
static const char *
peek_string (GVariant *value, gsize index)
{
  g_autoptr (GVariant) child = g_variant_get_child_value (value, index);

  return g_variant_get_string (child, NULL);
}

const char *
loam_file_value_get_name (GVariant *value)
{
  return is_file_value (value) ? peek_string (value, 0) : NULL;
}

static LoamReading *
reading_from_value (GVariant *value)
{
  LoamReading *reading = g_new0 (LoamReading, 1);
  g_autoptr (GVariant) bytes = NULL, picture = NULL, text = NULL;

  g_variant_get (value, "(ss@aym@aym@ayuuu)", &reading->name, NULL, &bytes, &picture, &text,
                 &reading->pages, &reading->width, &reading->height);
  reading->format = loam_format_find (peek_string (value, 1));
  reading->bytes = unwrap_bytes (bytes);
  reading->picture = unwrap_bytes (picture);
  reading->text = unwrap_bytes (text);
  return reading;
}

GBytes *
loam_file_value_dup_picture (GVariant *value)
{
  g_autoptr (LoamReading) reading = is_file_value (value) ? reading_from_value (value) : NULL;

  if (!reading || reading->format != loam_format_find ("image"))
    return NULL;
  return g_bytes_ref (reading->picture ? reading->picture : reading->bytes);
}

StValue
loam_file_object_from_value (StVm *vm, GVariant *value)
{
  g_autoptr (LoamReading) reading = is_file_value (value) ? reading_from_value (value) : NULL;

  return reading && reading->format ? loam_file_object_new (vm, reading) : ST_NONE;
}
