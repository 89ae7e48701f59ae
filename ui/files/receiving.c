/* Something on its way to the canvas: read on a thread of its own, and then given to the session.
 * Of several files, those that are sound are added, and the others named. */
#include <glib/gi18n.h>

#include "base/compat.h"
#include "base/toasts.h"
#include "base/util.h"
#include "canvas/canvas-focus.h"
#include "files/intake-private.h"
#include "loam-hand.h"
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
  GBytes *bytes;
  char *name; /* For the bytes. */

  GPtrArray *readings;
  GPtrArray *problems;
} Incoming;

static void
incoming_free (Incoming *incoming)
{
  if (!g_cancellable_is_cancelled (incoming->intake->closing))
    loam_intake_count_incoming (incoming->intake, -1);
  g_object_unref (incoming->intake);
  g_slist_free_full (incoming->files, g_object_unref);
  g_clear_object (&incoming->image);
  g_clear_pointer (&incoming->text, g_bytes_unref);
  g_clear_pointer (&incoming->bytes, g_bytes_unref);
  g_free (incoming->name);
  g_ptr_array_unref (incoming->readings);
  g_ptr_array_unref (incoming->problems);
  g_free (incoming);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Incoming, incoming_free)

static void
keep (Incoming *incoming, LoamReading *reading, GError **error)
{
  if (reading)
    g_ptr_array_add (incoming->readings, reading);
  else if (incoming->problems->len < MAX_PROBLEMS)
    g_ptr_array_add (incoming->problems, g_strdup ((*error)->message));
  else if (incoming->problems->len == MAX_PROBLEMS)
    g_ptr_array_add (incoming->problems, g_strdup ("…"));
  g_clear_error (error);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *closing)
{
  Incoming *incoming = data;
  g_autoptr (GBytes) png = incoming->image ? gdk_texture_save_to_png_bytes (incoming->image) : NULL;
  GError *error = NULL;

  for (GSList *each = incoming->files; each; each = each->next)
    keep (incoming, loam_read_file (each->data, closing, &error), &error);
  if (png)
    /* Translators: the name of a file, for a picture that was pasted or dropped without one. */
    keep (incoming, loam_read_pasted (_ ("Pasted image"), png, closing, &error), &error);
  if (incoming->text)
    keep (incoming, loam_read_pasted (_ ("Pasted text"), incoming->text, closing, &error), &error);
  if (incoming->bytes)
    keep (incoming, loam_read_bytes (incoming->name, incoming->bytes, closing, &error), &error);
  g_task_return_boolean (task, TRUE);
}

static void
tell_problems (Incoming *incoming)
{
  guint count = incoming->problems->len;

  g_ptr_array_add (incoming->problems, NULL);

  g_autofree char *text = g_strjoinv ("\n\n", (char **) incoming->problems->pdata);

  if (count == 1)
    loam_toast_show_text (GTK_WIDGET (incoming->intake), text);
  else if (count > 1)
    loam_compat_alert (GTK_WIDGET (incoming->intake), _ ("Some Files Were Not Added"), text);
}

static void
placed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Incoming) incoming = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) cards = loam_session_finish (result, &error);
  LoamIntake *self = incoming->intake;

  if (g_cancellable_is_cancelled (self->closing))
    return;
  if (cards) {
    /* What comes next is usually a request about them. */
    if (loam_canvas_select_made (self->canvas, cards, TRUE))
      loam_canvas_reveal (self->canvas, cards);
  } else {
    g_ptr_array_add (incoming->problems, g_strdup (error->message));
  }
  tell_problems (incoming);
}

static void
finished_reading (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Incoming) incoming = data;
  LoamIntake *self = incoming->intake;
  GPtrArray *readings = incoming->readings;
  LoamDestination to = incoming->to;

  if (g_cancellable_is_cancelled (self->closing))
    return;
  if (readings->len == 0)
    tell_problems (incoming);
  else if (to.replaces != 0)
    loam_session_replace_file (self->session, to.replaces, readings, placed,
                               g_steal_pointer (&incoming));
  else
    loam_session_add_files (self->session, readings, to.has_place ? &to.place : NULL, placed,
                            g_steal_pointer (&incoming));
}

static Incoming *
incoming_new (LoamIntake *self, const Incoming *contents, const LoamDestination *to)
{
  Incoming *incoming = g_memdup2 (contents, sizeof *contents);

  incoming->intake = g_object_ref (self);
  incoming->to = *to;
  incoming->readings = g_ptr_array_new_with_free_func ((GDestroyNotify) loam_reading_free);
  incoming->problems = g_ptr_array_new_with_free_func (g_free);
  if (!g_cancellable_is_cancelled (self->closing))
    loam_intake_count_incoming (self, 1);
  return incoming;
}

static void
start (LoamIntake *self, const Incoming *contents, const LoamDestination *to)
{
  Incoming *incoming = incoming_new (self, contents, to);
  g_autoptr (GTask) task = g_task_new (NULL, self->closing, finished_reading, incoming);

  g_task_set_task_data (task, incoming, NULL);
  g_task_run_in_thread (task, read_in_thread);
}

void
loam_intake_receive_files (LoamIntake *self, const GSList *files, const LoamDestination *to)
{
  Incoming contents = { 0 };

  for (; files; files = files->next) {
    g_autofree char *uri = g_file_get_uri (files->data);

    if (!loam_is_file_address (uri))
      loam_intake_receive_address (self, uri, NULL, to);
    else if (loam_is_card_file (uri))
      gtk_widget_activate_action (GTK_WIDGET (self), "world.import-file", "s", uri);
    else
      contents.files = g_slist_prepend (contents.files, g_object_ref (files->data));
  }
  contents.files = g_slist_reverse (contents.files);
  if (contents.files)
    start (self, &contents, to);
}

void
loam_intake_receive_bytes (LoamIntake *self, const char *name, GBytes *bytes,
                           const LoamDestination *to)
{
  start (self, &(Incoming){ .bytes = g_bytes_ref (bytes), .name = g_strdup (name) }, to);
}

void
loam_intake_make_table (LoamIntake *self, gint64 file, const char *sheet)
{
  loam_session_add_table_from_file (self->session, file, sheet, placed,
                                    incoming_new (self, &(Incoming){ 0 }, &(LoamDestination){ 0 }));
}

void
loam_intake_receive_note (LoamIntake *self, const char *text, const LoamDestination *to)
{
  loam_session_add_note (self->session, text, to->has_place ? &to->place : NULL, placed,
                         incoming_new (self, &(Incoming){ 0 }, to));
}

void
loam_intake_receive_text (LoamIntake *self, const char *text, const LoamDestination *to)
{
  g_autoptr (GString) note = g_string_new (text);

  g_string_replace (note, "\r\n", "\n", 0);
  if (loam_is_blank (text))
    loam_toast_show_text (GTK_WIDGET (self),
                          _ ("There is nothing to add, since the text is empty"));
  else if (loam_text_is_for_note (text))
    loam_intake_receive_note (self, g_strstrip (note->str), to);
  else
    start (self, &(Incoming){ .text = g_bytes_new (text, strlen (text)) }, to);
}

void
loam_intake_receive (LoamIntake *self, const GValue *value, const LoamDestination *to)
{
  const char *text = G_VALUE_HOLDS_STRING (value) ? g_value_get_string (value) : NULL;

  if (G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST))
    loam_intake_receive_files (self, g_value_get_boxed (value), to);
  else if (G_VALUE_HOLDS (value, GDK_TYPE_TEXTURE))
    start (self, &(Incoming){ .image = g_value_dup_object (value) }, to);
  else if (text)
    loam_intake_receive_text (self, text, to);
}
