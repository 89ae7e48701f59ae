#include "formats/loading.h"

#include "formats/table.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#define STEP ((gsize) 1 << 20)

/* GIO's own message repeats the path. */
static void
shorten (GError **error)
{
  const char *reason = NULL;

  if (!error || (*error)->domain != G_IO_ERROR)
    return;
  if ((*error)->code == G_IO_ERROR_NOT_FOUND)
    reason = _ ("there is no such file.");
  else if ((*error)->code == G_IO_ERROR_PERMISSION_DENIED)
    reason = _ ("you do not have permission to read it.");
  else if ((*error)->code == G_IO_ERROR_IS_DIRECTORY)
    reason = _ ("it is a folder. Add the files in it instead.");
  if (reason) {
    g_free ((*error)->message);
    (*error)->message = g_strdup (reason);
  }
}

/* A pipe does not tell its size, and a file may grow meanwhile. */
static GBytes *
read_all (GInputStream *stream, gsize expected, GCancellable *cancellable, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  gsize wanted = expected + 1;

  for (;; wanted = STEP) {
    guint start = bytes->len;
    gsize count;

    g_byte_array_set_size (bytes, start + wanted);
    if (!g_input_stream_read_all (stream, bytes->data + start, wanted, &count, cancellable, error)
        || !loam_table_check_size (start + count, error))
      return NULL;
    g_byte_array_set_size (bytes, start + count);
    if (count < wanted)
      return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
  }
}

GBytes *
loam_file_load (GFile *file, GCancellable *cancellable, GError **error)
{
  /* A link is dragged as a file, which GIO would fetch without anyone having allowed that host. */
  if (g_file_has_uri_scheme (file, "http") || g_file_has_uri_scheme (file, "https")) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("it is a web address. Download the file first."));
    return NULL;
  }

  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);

  if (!stream) {
    shorten (error);
    return NULL;
  }

  g_autoptr (GFileInfo) info =
      g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);
  guint64 size = info ? g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE) : 0;

  if (!loam_table_check_size (size, error))
    return NULL;
  return read_all (G_INPUT_STREAM (stream), size, cancellable, error);
}

static void
set_from_errno (GError **error)
{
  int number = errno;

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (number), "%s.", g_strerror (number));
}

int
loam_bytes_to_descriptor (GBytes *bytes, GError **error)
{
  int descriptor = memfd_create ("loam", MFD_CLOEXEC);
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  gssize count = 0;

  for (gsize at = 0; descriptor >= 0 && count >= 0 && at < size; at += (gsize) count)
    count = pwrite (descriptor, data + at, size - at, (off_t) at);
  if (descriptor >= 0 && count >= 0)
    return descriptor;
  set_from_errno (error);
  if (descriptor >= 0)
    close (descriptor);
  return -1;
}

/* Not mapped, because whoever else holds the descriptor could cut the file short. */
GBytes *
loam_bytes_from_descriptor (int descriptor, GError **error)
{
  struct stat status;
  g_autofree char *data = NULL;
  gsize size = 0;
  gssize count = 1;

  if (fstat (descriptor, &status) == 0)
    data = g_try_malloc ((gsize) status.st_size + 1);
  while (data && count > 0 && size < (gsize) status.st_size) {
    count = pread (descriptor, data + size, (gsize) status.st_size - size, (off_t) size);
    size += (gsize) MAX (count, 0);
  }
  if (!data || count < 0) {
    set_from_errno (error);
    return NULL;
  }
  return g_bytes_new_take (g_steal_pointer (&data), size);
}
