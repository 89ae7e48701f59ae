#include "commands/input.h"

#include "base/text.h"
#include "formats/loading.h"
#include "formats/reading.h"

#include <stdio.h>

/* Far beyond any program, but it stops an endless pipe before it takes all memory. */
#define MAX_INPUT_MEGABYTES 64

/* Symbolic links can make a folder endless. */
#define MAX_DEPTH 16

/* Answers what went wrong, or NULL. */
static const char *
read_stream (FILE *stream, GString *text)
{
  char buffer[16384];
  gsize count;

  while ((count = fread (buffer, 1, sizeof buffer, stream)) > 0) {
    g_string_append_len (text, buffer, (gssize) count);
    if (text->len > (gsize) MAX_INPUT_MEGABYTES << 20)
      return "it is larger than " G_STRINGIFY (MAX_INPUT_MEGABYTES) " MB";
  }
  return ferror (stream) ? g_strerror (errno) : NULL;
}

char *
loam_read_standard_input (GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const char *fault = read_stream (stdin, text);

  if (!fault && !g_utf8_validate_len (text->str, text->len, NULL))
    fault = "it is not text in UTF-8";
  if (fault)
    return loam_fail_null (error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                           "Cannot read standard input: %s.", fault);
  return g_strdup (g_str_has_prefix (text->str, "\xEF\xBB\xBF") ? text->str + 3 : text->str);
}

void
loam_source_array_add (GArray *sources, const char *name, const char *text, gsize length)
{
  GString *copy = g_string_new_len (length > 0 ? text : "", (gssize) length);
  StSource source = { g_utf8_make_valid (name, -1), g_string_free (copy, FALSE), length };

  g_array_append_val (sources, source);
}

static void
add_problem (GPtrArray *problems, const char *path, const char *fault)
{
  g_autofree char *name = g_utf8_make_valid (path, -1);

  g_ptr_array_add (problems, g_strdup_printf ("Cannot read %s: %s.", name, fault));
}

static void
read_file (const char *path, GArray *sources, GPtrArray *problems)
{
  FILE *stream = fopen (path, "rbe");

  if (!stream) {
    add_problem (problems, path, g_strerror (errno));
    return;
  }

  g_autoptr (GString) text = g_string_new (NULL);
  const char *fault = read_stream (stream, text);

  fclose (stream);
  if (fault)
    add_problem (problems, path, fault);
  else
    loam_source_array_add (sources, path, text->str, text->len);
}

static void
read_folder (const char *path, int depth, GArray *sources, GPtrArray *problems)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  if (!folder || depth > MAX_DEPTH) {
    add_problem (problems, path, !folder ? g_strerror (errno) : "it is nested too deeply");
    return;
  }

  g_autoptr (GPtrArray) children = g_ptr_array_new_with_free_func (g_free);

  for (const char *name; (name = g_dir_read_name (folder));)
    if (*name != '.')
      g_ptr_array_add (children, g_build_filename (path, name, NULL));
  loam_texts_sort (children);
  for (guint i = 0; i < children->len; i++)
    if (g_file_test (children->pdata[i], G_FILE_TEST_IS_DIR))
      read_folder (children->pdata[i], depth + 1, sources, problems);
    else if (g_str_has_suffix (children->pdata[i], ".st"))
      read_file (children->pdata[i], sources, problems);
}

void
loam_read_tonel (const char *path, GArray *sources, GPtrArray *problems)
{
  guint n_found = sources->len + problems->len;

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    read_folder (path, 0, sources, problems);
  else
    read_file (path, sources, problems);
  if (sources->len + problems->len == n_found)
    add_problem (problems, path, "there is no Tonel file (*.st) in that folder");
}

void
loam_read_any_file (const char *path, GArray *sources, GPtrArray *problems)
{
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);
  g_autoptr (GError) error = NULL;
  GBytes *bytes = loam_file_load (file, NULL, &error);
  g_autofree char *name = g_filename_display_name (path);

  if (!bytes) {
    loam_reading_prefix_error (&error, name);
    g_ptr_array_add (problems, g_strdup (error->message));
    return;
  }

  StSource source = { g_steal_pointer (&name) };

  source.text = g_bytes_unref_to_data (bytes, &source.length);
  g_array_append_val (sources, source);
}
