#include "shelf/shelf-row.h"

#include <glib/gi18n.h>

#include "base/labels.h"
#include "base/util.h"
#include "loam-locale.h"

struct _LoamShelfRow {
  GtkBox parent_instance;
  GtkImage *icon;
  GtkLabel *title;
  GtkLabel *status;
  GtkWidget *run_button;
  GtkButton *pause_button;

  LoamSession *session;
  gint64 card;
  gboolean is_enabled;
};

G_DEFINE_FINAL_TYPE (LoamShelfRow, loam_shelf_row, GTK_TYPE_BOX)

/* Never "today", which would go stale on a shelf that nothing changes. */
static char *
format_next_run (gint64 seconds, gboolean is_retry)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (seconds);
  g_autofree char *when = time ? loam_locale_format_time (time, LOAM_SHOW_MOMENT) : NULL;

  if (when && is_retry)
    /* Translators: when a routine is tried again, such as “5 Jan 2027, 07:30”. */
    return g_strdup_printf (_ ("Next try %s"), when);
  /* Translators: when a routine runs next, such as “5 Jan 2027, 07:30”. */
  return when ? g_strdup_printf (_ ("Next run %s"), when) : NULL;
}

static char *
describe (const LoamRoutineState *state)
{
  if (state->activity == LOAM_ROUTINE_ASKING)
    return g_strdup (_ ("Waiting for your permission"));
  if (state->activity == LOAM_ROUTINE_RUNNING)
    return g_strdup (_ ("Running…"));
  if (state->is_offline)
    return g_strdup (_ ("Offline · Next try when the network is back"));

  g_autofree char *next =
      state->next_run != 0 ? format_next_run (state->next_run, state->is_retrying) : NULL;
  const char *plan = !state->is_enabled ? _ ("Paused") : next ? next : state->schedule;

  if (state->is_retrying)
    return g_strjoin (" · ", _ ("Retrying"), next, NULL);
  return state->has_failed ? g_strjoin (" · ", _ ("Failed"), plan, NULL) : g_strdup (plan);
}

static void
name_button (GtkWidget *button, const char *verb, const char *title)
{
  g_autofree char *label = g_strdup_printf ("%s: %s", verb, title);

  gtk_widget_set_tooltip_text (button, verb);
  loam_widget_set_accessible_label (button, label);
}

void
loam_shelf_row_show (LoamShelfRow *self, const LoamCard *card)
{
  const LoamRoutineState *state = &card->routine;
  g_autofree char *status = describe (state);
  gboolean is_asking = state->activity == LOAM_ROUTINE_ASKING;
  gboolean is_running = is_asking || state->activity == LOAM_ROUTINE_RUNNING;
  gboolean is_waiting = is_asking || (state->is_retrying && !is_running);
  gboolean has_failed = state->has_failed && !state->is_retrying && !is_running;

  self->card = card->id;
  self->is_enabled = state->is_enabled;
  gtk_label_set_text (self->title, card->title);
  gtk_label_set_text (self->status, status);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), state->schedule);
  gtk_image_set_from_icon_name (self->icon, is_waiting || has_failed ? "dialog-warning-symbolic"
                                                                     : "alarm-symbolic");
  loam_widget_set_css_class (GTK_WIDGET (self->icon), "warning", is_waiting);
  loam_widget_set_css_class (GTK_WIDGET (self->icon), "error", has_failed);
  loam_widget_set_css_class (GTK_WIDGET (self->icon), "dim-label",
                             state->activity == LOAM_ROUTINE_PAUSED && !has_failed);
  gtk_button_set_icon_name (self->pause_button, state->is_enabled
                                                    ? "media-playback-pause-symbolic"
                                                    : "media-playback-start-symbolic");
  gtk_widget_set_sensitive (GTK_WIDGET (self->pause_button), state->schedule[0] != '\0');
  name_button (GTK_WIDGET (self->pause_button), state->is_enabled ? _ ("Pause") : _ ("Resume"),
               card->title);
  name_button (self->run_button, _ ("Run Now"), card->title);
}

gint64
loam_shelf_row_get_card (LoamShelfRow *self)
{
  return self->card;
}

static void
run_clicked (LoamShelfRow *self)
{
  loam_session_run_routine (self->session, self->card);
}

static void
pause_clicked (LoamShelfRow *self)
{
  loam_session_pause_routines (self->session, &self->card, 1, self->is_enabled);
}

static void
loam_shelf_row_class_init (LoamShelfRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  loam_widget_class_set_template (widget_class, "/shelf/shelf-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamShelfRow, icon);
  gtk_widget_class_bind_template_child (widget_class, LoamShelfRow, title);
  gtk_widget_class_bind_template_child (widget_class, LoamShelfRow, status);
  gtk_widget_class_bind_template_child (widget_class, LoamShelfRow, run_button);
  gtk_widget_class_bind_template_child (widget_class, LoamShelfRow, pause_button);
  gtk_widget_class_bind_template_callback (widget_class, run_clicked);
  gtk_widget_class_bind_template_callback (widget_class, pause_clicked);
}

static void
loam_shelf_row_init (LoamShelfRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  loam_label_offer_whole_text (self->title);
  loam_label_offer_whole_text (self->status);
}

LoamShelfRow *
loam_shelf_row_new (LoamSession *session)
{
  LoamShelfRow *self = g_object_new (LOAM_TYPE_SHELF_ROW, NULL);

  self->session = session;
  return self;
}
