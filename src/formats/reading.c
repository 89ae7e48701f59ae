#include "formats/reading.h"

#include "formats/loading.h"

#include <glib/gi18n.h>

/* A view shows no more of one text than this. */
#define MAX_NOTE_BYTES 20000

static gboolean
read_contents (LoamReading *reading, GCancellable *cancellable, GError **error)
{
  const LoamFormat *format = reading->format;

  if (!format->read_table && !format->read_tables)
    return !format->check || format->check (reading, cancellable, error);
  reading->tables =
      loam_read_tables (reading->bytes, format, &reading->options, cancellable, error);
  return reading->tables != NULL;
}

LoamReading *
loam_reading_new (const char *name, GBytes *bytes, const LoamTableOptions *options,
                  GCancellable *cancellable, GError **error)
{
  if (!loam_table_check_size (g_bytes_get_size (bytes), error))
    return NULL;
  if (g_bytes_get_size (bytes) == 0) {
    g_set_error_literal (error, LOAM_TABLE_ERROR, LOAM_TABLE_ERROR_EMPTY, _ ("it is empty."));
    return NULL;
  }

  g_autoptr (LoamReading) reading = g_new0 (LoamReading, 1);

  reading->name = g_strdup (name);
  reading->format = loam_format_guess (name, bytes);
  reading->bytes = g_bytes_ref (bytes);
  if (options)
    reading->options = *options;
  return read_contents (reading, cancellable, error) ? g_steal_pointer (&reading) : NULL;
}

void
loam_reading_free (LoamReading *reading)
{
  g_free (reading->name);
  g_bytes_unref (reading->bytes);
  g_clear_pointer (&reading->tables, g_ptr_array_unref);
  g_clear_pointer (&reading->picture, g_bytes_unref);
  g_clear_pointer (&reading->text, g_bytes_unref);
  g_free (reading);
}

void
loam_reading_prefix_error (GError **error, const char *name)
{
  /* Translators: a reason follows, such as “it is empty.” */
  g_prefix_error (error, _ ("Cannot add %s: "), name);
}

LoamReading *
loam_read_file (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base ? base : "?");
  g_autoptr (GBytes) bytes = loam_file_load (file, cancellable, error);
  LoamReading *reading = bytes ? loam_reading_new (name, bytes, NULL, cancellable, error) : NULL;

  if (!reading)
    loam_reading_prefix_error (error, name);
  return reading;
}

LoamReading *
loam_read_bytes (const char *name, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  LoamReading *reading = loam_reading_new (name, bytes, NULL, cancellable, error);

  if (!reading)
    loam_reading_prefix_error (error, name);
  return reading;
}

LoamReading *
loam_read_pasted (const char *name, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  g_autofree char *whole = g_strconcat (name, loam_format_guess (name, bytes)->pasted_ending, NULL);

  return loam_read_bytes (whole, bytes, cancellable, error);
}

gboolean
loam_text_is_for_note (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return g_bytes_get_size (bytes) <= MAX_NOTE_BYTES && g_utf8_validate (text, -1, NULL)
         && loam_format_guess ("", bytes) == loam_format_find ("text");
}
