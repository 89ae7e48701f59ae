/* Export, Share and import. The contents are listed first, and then the user chooses a destination.
 * Whatever waits for an answer from the world holds a reference to the workspace until then. */
#include <glib/gi18n.h>

#include "base/compat.h"
#include "base/toasts.h"
#include "base/util.h"
#include "canvas/canvas-focus.h"
#include "loam-sandbox.h"
#include "loam-sharing.h"
#include "loam-text.h"
#include "window/workspace-private.h"

#define PENDING_EXPORT "pending-export"
#define MAX_NAME_CHARS 60

/* The export or Share that is being asked about. The workspace keeps the last one. */
typedef struct {
  LoamWorkspace *workspace;
  GArray *cards; /* Empty for the whole world. */
  char *name;
  gboolean is_share;
  gboolean with_data;
  GPtrArray *without_data; /* That listing, if it can be shared so. */
} PendingExport;

static void
pending_export_free (PendingExport *pending)
{
  g_array_unref (pending->cards);
  g_free (pending->name);
  g_clear_pointer (&pending->without_data, g_ptr_array_unref);
  g_free (pending);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PendingExport, pending_export_free)

static PendingExport *
get_pending_export (gpointer workspace)
{
  return g_object_get_data (workspace, PENDING_EXPORT);
}

/* NULL, with the user told, if the file cannot be used. */
static const char *
get_path (LoamWorkspace *self, GFile *file)
{
  const char *path = g_file_peek_path (file);

  if (!self->session)
    return NULL;
  if (!path)
    loam_toast_show_text (GTK_WIDGET (self), _ ("Choose a folder on this computer"));
  return path;
}

/* Writing */

static void
export_finished (GObject *source, GAsyncResult *result, gpointer self)
{
  loam_workspace_report (self, result, _ ("Exported"), _ ("Cannot Export"));
}

static void
share_finished (GObject *source, GAsyncResult *result, gpointer self)
{
  loam_workspace_report (self, result, _ ("Card file saved"), _ ("Cannot Share"));
}

static void
place_chosen (GtkWidget *widget, GFile *file)
{
  LoamWorkspace *self = LOAM_WORKSPACE (widget);
  const PendingExport *pending = get_pending_export (self);
  const char *path = get_path (self, file);

  if (path && pending->is_share)
    loam_session_share (self->session, path, LOAM_IDS (pending->cards), pending->with_data,
                        share_finished, g_object_ref (self));
  else if (path)
    loam_session_export (self->session, path, LOAM_IDS (pending->cards), export_finished,
                         g_object_ref (self));
}

static void
choose_place (GtkWidget *self, GVariant *unused)
{
  const PendingExport *pending = get_pending_export (self);
  /* The document portal can grant only a folder that exists. */
  LoamChoice folder = loam_is_sandboxed () ? LOAM_CHOOSE_FOLDER : LOAM_CHOOSE_NEW_FOLDER;

  if (pending->is_share)
    loam_compat_choose (self, LOAM_CHOOSE_NEW_FILE, _ ("Share"), pending->name, place_chosen);
  else if (pending->cards->len > 0)
    loam_compat_choose (self, folder, _ ("Export Cards"), _ ("Loam Cards"), place_chosen);
  else
    loam_compat_choose (self, folder, _ ("Export World"), _ ("Loam Export"), place_chosen);
}

/* Listing what will leave */

/* One label for all its items, since a world may have thousands of cards. */
static GtkWidget *
listing_part_new (const LoamListingPart *part)
{
  g_autoptr (GtkBuilder) builder = loam_builder_new ("/window/export-listing-part.ui");
  g_autoptr (GString) items = g_string_new (NULL);

  for (guint i = 0; i < part->items->len; i++)
    g_string_append_printf (items, "%s%s", i > 0 ? "\n" : "", (char *) part->items->pdata[i]);
  gtk_label_set_text (loam_builder_get (builder, "heading"), part->heading);
  gtk_label_set_text (loam_builder_get (builder, "items"), items->str);
  return loam_builder_take_root (builder);
}

static void
fill_listing (GtkBox *box, GPtrArray *listing)
{
  for (guint i = 0; listing && i < listing->len; i++)
    gtk_box_append (box, listing_part_new (listing->pdata[i]));
}

static void
data_switched (GtkSwitch *toggle, GParamSpec *unused, LoamWorkspace *self)
{
  get_pending_export (self)->with_data = gtk_switch_get_active (toggle);
}

static void
ask (LoamWorkspace *self, GPtrArray *with_data)
{
  PendingExport *pending = get_pending_export (self);
  g_autoptr (GtkBuilder) builder = loam_builder_new ("/window/export-listing.ui");
  GtkSwitch *toggle = loam_builder_get (builder, "data_switch");
  GtkWidget *box = loam_builder_get (builder, "root");

  pending->with_data = !pending->without_data;
  fill_listing (loam_builder_get (builder, "without_data"), pending->without_data);
  fill_listing (loam_builder_get (builder, "with_data"), with_data);
  gtk_widget_set_visible (loam_builder_get (builder, "empty_label"), with_data->len == 0);
  gtk_widget_set_visible (loam_builder_get (builder, "options"), !pending->with_data);
  gtk_switch_set_active (toggle, pending->with_data);
  g_signal_connect_object (toggle, "notify::active", G_CALLBACK (data_switched), self, 0);
  if (pending->is_share)
    loam_compat_confirm_with (GTK_WIDGET (self), _ ("Share as a File?"),
                              _ ("Whoever has the file gets all of this."), box, _ ("_Save As…"),
                              choose_place);
  else
    loam_compat_confirm_with (GTK_WIDGET (self), _ ("Export to a Folder?"),
                              _ ("Whoever has the folder gets all of this."), box, _ ("_Export…"),
                              choose_place);
}

static void
listed_with_data (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (PendingExport) pending = data;
  g_autoptr (LoamWorkspace) self = pending->workspace;
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) listing = loam_session_finish (result, &error);

  if (!self->session)
    return;
  if (!listing) {
    loam_compat_alert (GTK_WIDGET (self),
                       pending->is_share ? _ ("Cannot Share") : _ ("Cannot Export"),
                       error->message);
    return;
  }
  g_object_set_data_full (G_OBJECT (self), PENDING_EXPORT, g_steal_pointer (&pending),
                          (GDestroyNotify) pending_export_free);
  ask (self, listing);
}

/* This fails for a note or a file, which is nothing but data. The other listing comes after it. */
static void
listed_without_data (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (PendingExport) pending = data;
  g_autoptr (LoamWorkspace) self = pending->workspace;
  GArray *cards = pending->cards;

  pending->without_data = loam_session_finish (result, NULL);
  if (self->session)
    loam_session_list_outgoing (g_steal_pointer (&self)->session, LOAM_IDS (cards), TRUE,
                                listed_with_data, g_steal_pointer (&pending));
}

/* Takes the cards. */
static void
start_export (LoamWorkspace *self, GArray *cards, gboolean is_share)
{
  PendingExport *pending = g_new (PendingExport, 1);
  LoamItem *item = loam_board_get_only_selected (self->board);
  const char *whole = item ? item->card->title : _ ("Loam Cards");
  g_autofree char *title = loam_text_start (whole, MAX_NAME_CHARS);

  *pending =
      (PendingExport){ g_object_ref (self), cards,
                       g_strconcat (g_strdelimit (title, "/\n", '-'), LOAM_CARD_FILE_SUFFIX, NULL),
                       is_share };
  loam_session_list_outgoing (self->session, LOAM_IDS (cards), !is_share,
                              is_share ? listed_without_data : listed_with_data, pending);
}

static void
export_world (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  start_export (self, loam_ids_new (), FALSE);
}

/* With no ids this would export the whole world, where the user meant only some cards. */
static void
send_selection (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamWorkspace *self = data;

  if (loam_board_count_selected (self->board) > 0)
    start_export (self, loam_board_dup_selection (self->board),
                  g_str_equal (g_action_get_name (G_ACTION (action)), "share"));
}

/* Import */

static void
import_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamWorkspace) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (LoamImportResult) imported = loam_session_finish (result, &error);
  GPtrArray *notes = imported ? imported->notes : NULL;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; notes && i < notes->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n\n" : "", (char *) notes->pdata[i]);
  if (!self->session)
    return;
  if (imported && loam_canvas_select_made (self->canvas, imported->cards, FALSE))
    loam_canvas_show_new_cards (self->canvas, imported->cards, imported->foremost);
  if (!imported)
    loam_compat_alert (GTK_WIDGET (self), _ ("Cannot Import"), error->message);
  else if (notes->len > 0)
    loam_compat_alert (GTK_WIDGET (self), _ ("Imported"), text->str);
  else
    loam_toast_show_text (GTK_WIDGET (self), _ ("Imported"));
}

static void
import_from (GtkWidget *widget, GFile *file)
{
  LoamWorkspace *self = LOAM_WORKSPACE (widget);
  const char *path = get_path (self, file);

  if (path)
    loam_session_import (self->session, path, import_finished, g_object_ref (self));
}

static void
import (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  loam_compat_choose (self, LOAM_CHOOSE_FOLDER, _ ("Import an Exported Folder"), NULL, import_from);
}

static void
import_file (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  import_from (self, file);
}

void
loam_workspace_add_sharing_actions (LoamWorkspace *self)
{
  static const GActionEntry entries[] = {
    { "export", export_world }, { "export-selection", send_selection }, { "share", send_selection },
    { "import", import },       { "import-file", import_file, "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
}
