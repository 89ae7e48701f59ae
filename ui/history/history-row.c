#include "history/history-row.h"

#include <glib/gi18n.h>

#include "base/toasts.h"
#include "base/util.h"
#include "history/byline.h"
#include "history/diff-view.h"
#include "history/log-window.h"
#include "history/past-window.h"

/* An import can bring thousands of methods, which nobody reads in a sidebar. */
#define MAX_CHANGES 60

struct _LoamHistoryRow {
  GtkListBoxRow parent_instance;
  GtkLabel *summary;
  GtkLabel *byline;
  GtkImage *arrow;
  GtkWidget *before_button;
  GtkWidget *undo_button;
  GtkWidget *details;
  GtkLabel *code;
  GtkBox *changes;
  GtkWidget *log_button;

  LoamSession *session;
  guint64 id;
  gint64 card;
};

G_DEFINE_FINAL_TYPE (LoamHistoryRow, loam_history_row, GTK_TYPE_LIST_BOX_ROW)

static char *
make_byline (const LoamHistoryEntry *entry)
{
  g_autofree char *author = loam_byline_new (entry->actor, entry->time);
  GString *byline = g_string_new (author);

  if (entry->undone)
    g_string_append_printf (byline, " · %s", _ ("Undone"));
  if (entry->has_outside_effect)
    g_string_append_printf (byline, " · %s", _ ("What it sent outside cannot be undone"));
  return g_string_free (byline, FALSE);
}

void
loam_history_row_set_entry (LoamHistoryRow *self, const LoamHistoryEntry *entry, gint64 card)
{
  g_autofree char *before = g_strdup_printf (_ ("Show Before “%s”"), entry->summary);
  g_autofree char *byline = make_byline (entry);
  g_autofree char *undo = g_strdup_printf (_ ("Undo “%s”"), entry->summary);
  gboolean is_request = g_str_equal (entry->actor, LOAM_ACTOR_REQUEST);
  gboolean unfolds = entry->changes_code || entry->code || is_request;

  self->id = entry->id;
  self->card = card;
  loam_widget_set_accessible_label (self->before_button, before);
  gtk_widget_set_visible (self->log_button, is_request);
  gtk_label_set_text (self->summary, entry->summary);
  gtk_label_set_text (self->code, entry->code);
  gtk_widget_set_visible (GTK_WIDGET (self->code), entry->code != NULL);
  gtk_label_set_text (self->byline, byline);
  loam_widget_set_accessible_label (GTK_WIDGET (self), entry->summary);
  loam_widget_set_css_class (GTK_WIDGET (self), "undone", entry->undone);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (self), unfolds);
  gtk_widget_set_visible (GTK_WIDGET (self->arrow), unfolds);
  gtk_widget_set_visible (self->undo_button, !entry->undone);
  loam_widget_set_accessible_label (self->undo_button, undo);
  loam_widget_set_action (self->undo_button, "world.undo-action", g_variant_new_int64 (entry->id));
}

guint64
loam_history_row_get_id (LoamHistoryRow *self)
{
  return self->id;
}

static void
show_changes (LoamHistoryRow *self, GPtrArray *changes)
{
  guint rest = changes->len - MIN (changes->len, MAX_CHANGES);
  g_autofree char *more =
      g_strdup_printf (ngettext ("and %u more change", "and %u more changes", rest), rest);

  loam_widget_remove_children (GTK_WIDGET (self->changes));
  gtk_widget_set_visible (GTK_WIDGET (self->changes), changes->len > 0);
  for (guint i = 0; i < changes->len - rest; i++)
    gtk_box_append (self->changes, loam_diff_view_new (changes->pdata[i]));
  if (rest > 0)
    gtk_box_append (self->changes, gtk_label_new (more));
}

static void
code_listed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamHistoryRow) self = data;
  g_autoptr (GPtrArray) changes = loam_finish_or_toast (self, result);

  if (changes && !loam_widget_is_gone (self))
    show_changes (self, changes);
}

void
loam_history_row_toggle (LoamHistoryRow *self)
{
  gboolean unfold = !gtk_widget_get_visible (self->details);

  gtk_widget_set_visible (self->details, unfold);
  gtk_image_set_from_icon_name (self->arrow, unfold ? "pan-down-symbolic" : "pan-end-symbolic");
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_EXPANDED, unfold, -1);
  if (unfold)
    loam_session_list_code (self->session, (gint64) self->id, code_listed, g_object_ref (self));
}

static void
log_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) self = data;
  g_autofree char *log = loam_finish_or_toast (self, result);

  if (log && !loam_widget_is_gone (self))
    loam_log_window_show (GTK_WINDOW (gtk_widget_get_root (self)), log);
}

static void
show_log (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LoamHistoryRow *self = LOAM_HISTORY_ROW (widget);

  loam_session_get_transcript (self->session, (gint64) self->id, log_read, g_object_ref (self));
}

static void
show_cards_before (LoamHistoryRow *self, GArray *cards)
{
  loam_past_window_show_entry (gtk_widget_get_parent (GTK_WIDGET (self)), self->session, cards,
                               (gint64) self->id, gtk_label_get_text (self->summary));
}

static void
cards_listed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamHistoryRow) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) entries = loam_session_finish (result, &error);
  const LoamHistoryEntry *entry = entries && entries->len > 0 ? entries->pdata[0] : NULL;

  if (loam_widget_is_gone (self))
    return;
  if (entry && entry->id == self->id && entry->cards)
    show_cards_before (self, entry->cards);
  else
    loam_toast_show_text (GTK_WIDGET (self),
                          error ? error->message : _ ("That did not change any card"));
}

/* Finding the cards of an entry reads the whole world, so that waits until one is asked for. */
static void
show_before (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LoamHistoryRow *self = LOAM_HISTORY_ROW (widget);
  LoamHistoryFilter filter = {
    .before = self->id + 1, .limit = 1, .with_automatic = TRUE, .with_cards = TRUE
  };
  g_autoptr (GArray) cards = loam_ids_new_single (self->card);

  if (self->card != 0)
    show_cards_before (self, cards);
  else
    loam_session_list_history (self->session, &filter, cards_listed, g_object_ref (self));
}

static void
loam_history_row_class_init (LoamHistoryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  loam_widget_class_set_template (widget_class, "/history/history-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamHistoryRow, summary);
  gtk_widget_class_bind_template_child (widget_class, LoamHistoryRow, byline);
  gtk_widget_class_bind_template_child (widget_class, LoamHistoryRow, arrow);
  gtk_widget_class_bind_template_child (widget_class, LoamHistoryRow, before_button);
  gtk_widget_class_bind_template_child (widget_class, LoamHistoryRow, undo_button);
  gtk_widget_class_bind_template_child (widget_class, LoamHistoryRow, details);
  gtk_widget_class_bind_template_child (widget_class, LoamHistoryRow, code);
  gtk_widget_class_bind_template_child (widget_class, LoamHistoryRow, changes);
  gtk_widget_class_bind_template_child (widget_class, LoamHistoryRow, log_button);
  gtk_widget_class_install_action (widget_class, "row.show-before", NULL, show_before);
  gtk_widget_class_install_action (widget_class, "row.show-log", NULL, show_log);
}

static void
loam_history_row_init (LoamHistoryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

LoamHistoryRow *
loam_history_row_new (LoamSession *session)
{
  LoamHistoryRow *self = g_object_new (LOAM_TYPE_HISTORY_ROW, NULL);

  self->session = session;
  return self;
}
