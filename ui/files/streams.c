#include "files/streams.h"

#include <glib/gi18n.h>

/* As for a file. */
#define MAX_MEGABYTES 200
#define CHUNK_SIZE (1 << 20)

static void read_more (GInputStream *stream, GTask *task);

static void
chunk_read (GObject *stream, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GByteArray *all = g_task_get_task_data (task);
  GError *error = NULL;
  g_autoptr (GBytes) chunk =
      g_input_stream_read_bytes_finish (G_INPUT_STREAM (stream), result, &error);
  gsize size = chunk ? g_bytes_get_size (chunk) : 0;

  if (!chunk) {
    g_task_return_error (task, error);
  } else if (size == 0) {
    g_task_return_pointer (task, g_byte_array_free_to_bytes (g_byte_array_ref (all)),
                           (GDestroyNotify) g_bytes_unref);
  } else if (all->len + size > (gsize) MAX_MEGABYTES << 20) {
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                             _ ("That is larger than the %d MB that Loam takes."), MAX_MEGABYTES);
  } else {
    g_byte_array_append (all, g_bytes_get_data (chunk, NULL), (guint) size);
    read_more (G_INPUT_STREAM (stream), g_steal_pointer (&task));
  }
}

static void
read_more (GInputStream *stream, GTask *task)
{
  g_input_stream_read_bytes_async (stream, CHUNK_SIZE, G_PRIORITY_DEFAULT,
                                   g_task_get_cancellable (task), chunk_read, task);
}

void
loam_stream_read_all (GInputStream *stream, GCancellable *cancellable, GAsyncReadyCallback callback,
                      gpointer data)
{
  GTask *task = g_task_new (stream, cancellable, callback, data);

  g_task_set_task_data (task, g_byte_array_new (), (GDestroyNotify) g_byte_array_unref);
  read_more (stream, task);
}

GBytes *
loam_stream_read_all_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
