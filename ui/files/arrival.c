/* Something on its way to the canvas: read on a thread of its own, and then given to the session.
 * Of several files, those that are sound are added, and the others named. */
#include <glib/gi18n.h>

#include "base/compat.h"
#include "base/toasts.h"
#include "base/util.h"
#include "files/intake-private.h"
#include "loam-ids.h"
#include "loam-sharing.h"

#define MAX_PROBLEMS 8

typedef struct {
  LoamIntake *intake;
  LoamDestination to;

  /* One of these. */
  GSList *files;
  GdkTexture *image;
  GBytes *text;

  GPtrArray *readings;
  GPtrArray *problems;
} Arrival;

static void
arrival_free (Arrival *arrival)
{
  if (!g_cancellable_is_cancelled (arrival->intake->closing))
    loam_intake_count_arrival (arrival->intake, -1);
  g_object_unref (arrival->intake);
  g_slist_free_full (arrival->files, g_object_unref);
  g_clear_object (&arrival->image);
  g_clear_pointer (&arrival->text, g_bytes_unref);
  g_ptr_array_unref (arrival->readings);
  g_ptr_array_unref (arrival->problems);
  g_free (arrival);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Arrival, arrival_free)

static void
keep (Arrival *arrival, LoamReading *reading, GError **error)
{
  if (reading)
    g_ptr_array_add (arrival->readings, reading);
  else if (arrival->problems->len < MAX_PROBLEMS)
    g_ptr_array_add (arrival->problems, g_strdup ((*error)->message));
  else if (arrival->problems->len == MAX_PROBLEMS)
    g_ptr_array_add (arrival->problems, g_strdup ("…"));
  g_clear_error (error);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *closing)
{
  Arrival *arrival = data;
  g_autoptr (GBytes) png = arrival->image ? gdk_texture_save_to_png_bytes (arrival->image) : NULL;
  GError *error = NULL;

  for (GSList *each = arrival->files; each; each = each->next)
    keep (arrival, loam_read_file (each->data, closing, &error), &error);
  if (png)
    /* Translators: the name of a file, for a picture that was pasted or dropped without one. */
    keep (arrival, loam_read_pasted (_ ("Pasted image"), png, closing, &error), &error);
  if (arrival->text)
    keep (arrival, loam_read_pasted (_ ("Pasted text"), arrival->text, closing, &error), &error);
  g_task_return_boolean (task, TRUE);
}

static void
tell_problems (Arrival *arrival)
{
  guint count = arrival->problems->len;

  g_ptr_array_add (arrival->problems, NULL);

  g_autofree char *text = g_strjoinv ("\n\n", (char **) arrival->problems->pdata);

  if (count == 1)
    loam_toast_show_text (GTK_WIDGET (arrival->intake), text);
  else if (count > 1)
    loam_compat_alert (GTK_WIDGET (arrival->intake), _ ("Some Files Were Not Added"), text);
}

static gboolean
is_among (LoamItem *item, gpointer data)
{
  return loam_ids_contain (data, item->card->id);
}

static void
placed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Arrival) arrival = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) cards = loam_session_finish (result, &error);
  LoamIntake *self = arrival->intake;

  if (g_cancellable_is_cancelled (self->closing))
    return;
  if (cards) {
    /* What comes next is usually a request about them. */
    loam_board_select_where (self->board, is_among, cards);
    loam_canvas_reveal (self->canvas, cards);
  } else {
    g_ptr_array_add (arrival->problems, g_strdup (error->message));
  }
  tell_problems (arrival);
}

static void
finished_reading (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Arrival) arrival = data;
  LoamIntake *self = arrival->intake;
  GPtrArray *readings = arrival->readings;
  LoamDestination to = arrival->to;

  if (g_cancellable_is_cancelled (self->closing))
    return;
  if (readings->len == 0)
    tell_problems (arrival);
  else if (to.replaces != 0)
    loam_session_replace_file (self->session, to.replaces, readings, placed,
                               g_steal_pointer (&arrival));
  else
    loam_session_add_files (self->session, readings, to.has_place ? &to.place : NULL, placed,
                            g_steal_pointer (&arrival));
}

static void
start (LoamIntake *self, const Arrival *contents, const LoamDestination *to)
{
  Arrival *arrival = g_memdup2 (contents, sizeof *contents);
  g_autoptr (GTask) task = g_task_new (NULL, self->closing, finished_reading, arrival);

  arrival->intake = g_object_ref (self);
  arrival->to = *to;
  arrival->readings = g_ptr_array_new_with_free_func ((GDestroyNotify) loam_reading_free);
  arrival->problems = g_ptr_array_new_with_free_func (g_free);
  if (!g_cancellable_is_cancelled (self->closing))
    loam_intake_count_arrival (self, 1);
  g_task_set_task_data (task, arrival, NULL);
  g_task_run_in_thread (task, read_in_thread);
}

void
loam_intake_receive_files (LoamIntake *self, const GSList *files, const LoamDestination *to)
{
  Arrival contents = { 0 };

  for (; files; files = files->next) {
    g_autofree char *uri = g_file_get_uri (files->data);

    if (loam_is_card_file (uri))
      gtk_widget_activate_action (GTK_WIDGET (self), "world.import-file", "s", uri);
    else
      contents.files = g_slist_prepend (contents.files, g_object_ref (files->data));
  }
  contents.files = g_slist_reverse (contents.files);
  if (contents.files)
    start (self, &contents, to);
}

void
loam_intake_receive (LoamIntake *self, const GValue *value, const LoamDestination *to)
{
  const char *text = G_VALUE_HOLDS_STRING (value) ? g_value_get_string (value) : NULL;

  if (G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST))
    loam_intake_receive_files (self, g_value_get_boxed (value), to);
  else if (G_VALUE_HOLDS (value, GDK_TYPE_TEXTURE))
    start (self, &(Arrival){ .image = g_value_dup_object (value) }, to);
  else if (text)
    start (self, &(Arrival){ .text = g_bytes_new (text, strlen (text)) }, to);
}
