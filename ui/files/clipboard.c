/* Cut, Copy and Paste on the canvas. */
#include <glib/gi18n.h>

#include "base/compat.h"
#include "base/toasts.h"
#include "base/util.h"
#include "canvas/canvas-focus.h"
#include "canvas/canvas-making.h"
#include "files/intake-private.h"
#include "files/streams.h"
#include "loam-clipboard.h"

/* ---- Pasting ---- */

typedef struct {
  LoamIntake *intake;
  LoamDestination to;
} Paste;

static void
paste_free (Paste *paste)
{
  g_object_unref (paste->intake);
  g_free (paste);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Paste, paste_free)

/* Answers whether all is well, and otherwise tells the user if they are still there. */
static gboolean
check (LoamIntake *self, const GError *error)
{
  if (g_cancellable_is_cancelled (self->closing))
    return FALSE;
  if (error)
    loam_toast_show_text (GTK_WIDGET (self), error->message);
  return !error;
}

static void
tell_notes (LoamIntake *self, GPtrArray *notes)
{
  g_ptr_array_add (notes, NULL);

  g_autofree char *text = g_strjoinv ("\n\n", (char **) notes->pdata);

  loam_compat_alert (GTK_WIDGET (self), _ ("Pasted"), text);
}

static void
cards_pasted (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Paste) paste = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (LoamImportResult) pasted = loam_session_finish (result, &error);
  LoamIntake *self = paste->intake;

  if (!check (self, error))
    return;
  if (pasted->cards->len == 0)
    loam_toast_show_text (GTK_WIDGET (self), _ ("This world has those facts already"));
  else if (loam_canvas_select_made (self->canvas, pasted->foremost, TRUE))
    loam_canvas_reveal (self->canvas, pasted->foremost);
  if (pasted->notes->len > 0)
    tell_notes (self, pasted->notes);
}

static void
cards_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Paste) paste = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = loam_stream_read_all_finish (result, &error);
  const LoamRect *place = paste->to.has_place ? &paste->to.place : NULL;
  LoamIntake *self = paste->intake;

  if (check (self, error))
    loam_session_paste (self->session, bytes, place, cards_pasted, g_steal_pointer (&paste));
}

static void
cards_opened (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (Paste) paste = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) stream =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, &error);
  LoamIntake *self = paste->intake;

  if (check (self, error))
    loam_stream_read_all (stream, self->closing, cards_read, g_steal_pointer (&paste));
}

static void
value_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (Paste) paste = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!check (paste->intake, NULL))
    return;
  if (value)
    loam_intake_receive (paste->intake, value, &paste->to);
  else
    loam_toast_show_text (GTK_WIDGET (paste->intake),
                          _ ("The clipboard holds no card, file, image or text"));
}

/* Copied files come with their names as text, and copied cells with a picture of them. */
static GType
choose_type (GdkContentFormats *formats)
{
  g_autoptr (GdkContentFormats) offered =
      gdk_content_formats_union_deserialize_gtypes (gdk_content_formats_ref (formats));

  if (gdk_content_formats_contain_gtype (offered, GDK_TYPE_FILE_LIST))
    return GDK_TYPE_FILE_LIST;
  return gdk_content_formats_contain_gtype (offered, G_TYPE_STRING) ? G_TYPE_STRING
                                                                    : GDK_TYPE_TEXTURE;
}

static void
start_pasting (LoamIntake *self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self));
  GdkContentFormats *formats = gdk_clipboard_get_formats (clipboard);
  Paste *paste = g_new0 (Paste, 1);

  paste->intake = g_object_ref (self);
  paste->to.has_place = loam_canvas_get_place (self->canvas, &paste->to.place) != NULL;
  if (gdk_content_formats_contain_mime_type (formats, LOAM_CARDS_MEDIA_TYPE))
    gdk_clipboard_read_async (clipboard, (const char *[]){ LOAM_CARDS_MEDIA_TYPE, NULL },
                              G_PRIORITY_DEFAULT, self->closing, cards_opened, paste);
  else
    gdk_clipboard_read_value_async (clipboard, choose_type (formats), G_PRIORITY_DEFAULT,
                                    self->closing, value_read, paste);
}

static void
paste_activated (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamIntake *self = data;

  self->paste_waits = self->n_copying > 0;
  if (!self->paste_waits)
    start_pasting (self);
}

/* ---- Cutting and copying ---- */

static void
offer (LoamIntake *self, const LoamCopied *copied)
{
  GdkContentProvider *parts[] = {
    gdk_content_provider_new_for_bytes (LOAM_CARDS_MEDIA_TYPE, copied->cards),
    gdk_content_provider_new_typed (G_TYPE_STRING, copied->text),
  };
  g_autoptr (GdkContentProvider) all = gdk_content_provider_new_union (parts, G_N_ELEMENTS (parts));

  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (self)), all);
}

static void
cards_copied (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamIntake) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (LoamCopied) copied = loam_session_finish (result, &error);
  gboolean pastes = --self->n_copying == 0 && self->paste_waits;

  if (pastes)
    self->paste_waits = FALSE;
  if (!check (self, error))
    return;
  offer (self, copied);
  if (pastes)
    start_pasting (self);
}

static void
cut_or_copy (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamIntake *self = data;
  g_autoptr (GArray) ids = loam_board_dup_selection (self->board);
  gboolean is_cut = g_str_equal (g_action_get_name (G_ACTION (action)), "cut");

  if (is_cut && !loam_canvas_may_remove_selection (self->canvas))
    return;
  self->n_copying++;
  loam_session_copy (self->session, LOAM_IDS (ids), is_cut, cards_copied, g_object_ref (self));
}

static void
update_actions (LoamIntake *self)
{
  if (g_cancellable_is_cancelled (self->closing))
    return;

  GActionMap *map = G_ACTION_MAP (loam_canvas_get_actions (self->canvas));

  loam_action_set_enabled (map, "cut", loam_board_count_selected (self->board) > 0);
  loam_action_set_enabled (map, "copy", loam_board_count_selected (self->board) > 0);
}

void
loam_intake_init_clipboard (LoamIntake *self, GActionMap *actions)
{
  static const GActionEntry paste = { "paste", paste_activated };
  static const GActionEntry entries[] = { { "cut", cut_or_copy }, { "copy", cut_or_copy } };

  g_action_map_add_action_entries (actions, &paste, 1, self);
  g_action_map_add_action_entries (G_ACTION_MAP (loam_canvas_get_actions (self->canvas)), entries,
                                   G_N_ELEMENTS (entries), self);
  g_signal_connect_object (self->board, "selection-changed", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  update_actions (self);
}
