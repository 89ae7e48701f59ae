/* The widget of a calendar or a timeline: its title and buttons above its sheet, and its dealings
 * with the world. */

#include "base/util.h"
#include "view/agenda-sheet.h"
#include "view/part.h"
#include "view/scrolled.h"

#include <glib/gi18n.h>

#define MIN_HEIGHT 120
/* A narrower timeline has only room for its buttons, and its axis names the months anyway. */
#define MIN_TITLED_WIDTH 340

#define LOAM_TYPE_AGENDA (loam_agenda_get_type ())
G_DECLARE_FINAL_TYPE (LoamAgenda, loam_agenda, LOAM, AGENDA, GtkBox)

struct _LoamAgenda {
  GtkBox parent_instance;
  GtkLabel *title;
  GtkInscription *status;
  GtkWidget *zoom_buttons, *previous_button, *next_button;
  LoamAgendaSheet *sheet;
  GArray *sent; /* The LoamAgendaPlaces that the world has yet to send back. */
};

G_DEFINE_FINAL_TYPE (LoamAgenda, loam_agenda, GTK_TYPE_BOX)

/* ---- The title ---- */

static char *
make_status (LoamAgendaSheet *sheet)
{
  if (sheet->edit.grip)
    return loam_agenda_show_times (loam_agenda_sheet_event (sheet, sheet->current));
  for (guint i = 0; i < sheet->events->len; i++)
    if (loam_agenda_event_touches (loam_agenda_sheet_event (sheet, i), sheet->first, sheet->end))
      return g_strdup ("");
  return g_strdup (sheet->style->cursor_area || sheet->events->len > 0 ? _ ("No events") : "");
}

static void
on_changed (LoamAgenda *self)
{
  g_autofree char *title = self->sheet->style->title (self->sheet);
  g_autofree char *status = make_status (self->sheet);

  gtk_label_set_label (self->title, title);
  gtk_widget_set_visible (GTK_WIDGET (self->title), self->sheet->style->cursor_area
                                                        || self->sheet->width == 0
                                                        || self->sheet->width >= MIN_TITLED_WIDTH);
  gtk_inscription_set_text (self->status, status);
}

/* ---- The buttons ----
 *
 * They have no actions, which GTK 4.8 loses when a card starts to scroll and moves its content. */

static void
on_previous (LoamAgenda *self)
{
  loam_agenda_sheet_turn (self->sheet, -1);
}

static void
on_today (LoamAgenda *self)
{
  loam_agenda_sheet_go_to_today (self->sheet);
}

static void
on_next (LoamAgenda *self)
{
  loam_agenda_sheet_turn (self->sheet, 1);
}

static void
on_zoom_out (LoamAgenda *self)
{
  loam_agenda_zoom (self->sheet, 0.5);
}

static void
on_fit (LoamAgenda *self)
{
  loam_agenda_zoom (self->sheet, 0);
}

static void
on_zoom_in (LoamAgenda *self)
{
  loam_agenda_zoom (self->sheet, 2);
}

/* ---- The world ---- */

static void
on_used (LoamAgenda *self, GVariant *value)
{
  gboolean is_turn = g_variant_is_of_type (value, G_VARIANT_TYPE (LOAM_AGENDA_TURN));
  LoamPart *part = loam_part_of (GTK_WIDGET (self));

  if (is_turn)
    g_array_append_val (self->sent, self->sheet->state.place);
  loam_part_emit (part, is_turn ? LOAM_INPUT_ROWS : LOAM_INPUT_ACTIVATE, value);
  self->sheet->is_awaiting &= part->pending != NULL;
}

static gboolean
is_same_place (LoamAgendaPlace a, LoamAgendaPlace b)
{
  return a.time == b.time && a.span == b.span;
}

/* The user may have turned further by the time that a place comes back. */
static gboolean
take_echo (LoamAgenda *self, LoamAgendaPlace place)
{
  for (guint i = 0; i < self->sent->len; i++) {
    if (is_same_place (g_array_index (self->sent, LoamAgendaPlace, i), place)) {
      g_array_remove_range (self->sent, 0, i + 1);
      return TRUE;
    }
  }
  g_array_set_size (self->sent, 0);
  return FALSE;
}

static void
update_agenda (LoamPart *part, const LoamView *old)
{
  LoamAgenda *self = LOAM_AGENDA (part->widget);
  LoamAgendaState state = loam_agenda_get_state (part->node);
  gboolean is_news = !old || !is_same_place (loam_agenda_get_state (old).place, state.place);

  loam_agenda_sheet_set_node (self->sheet, part->node);
  if (state.has_place && is_news && !take_echo (self, state.place))
    loam_agenda_sheet_set_place (self->sheet, state.place);
  gtk_widget_set_visible (self->zoom_buttons, part->node->kind == LOAM_VIEW_TIMELINE);
  loam_widget_set_tooltip_and_label (self->previous_button, _ (self->sheet->style->previous));
  loam_widget_set_tooltip_and_label (self->next_button, _ (self->sheet->style->next));
  loam_widget_set_accessible_label (
      part->widget, part->node->kind == LOAM_VIEW_TIMELINE ? _ ("Timeline") : _ ("Calendar"));
}

static void
settle_agenda (LoamPart *part, LoamViewEvent *event)
{
  loam_agenda_sheet_settle (LOAM_AGENDA (part->widget)->sheet);
}

static GtkWidget *
build_agenda (LoamPart *part)
{
  return g_object_new (LOAM_TYPE_AGENDA, NULL);
}

const LoamPartClass loam_agenda_class = { build_agenda, update_agenda, .settle = settle_agenda };

/* ---- The widget ---- */

LoamAgendaSheet *
loam_agenda_get_sheet (GtkWidget *agenda)
{
  return LOAM_AGENDA (agenda)->sheet;
}

static void
loam_agenda_finalize (GObject *object)
{
  g_array_unref (LOAM_AGENDA (object)->sent);
  G_OBJECT_CLASS (loam_agenda_parent_class)->finalize (object);
}

static void
loam_agenda_class_init (LoamAgendaClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = loam_agenda_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/loam/view/agenda.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamAgenda, title);
  gtk_widget_class_bind_template_child (widget_class, LoamAgenda, status);
  gtk_widget_class_bind_template_child (widget_class, LoamAgenda, zoom_buttons);
  gtk_widget_class_bind_template_child (widget_class, LoamAgenda, previous_button);
  gtk_widget_class_bind_template_child (widget_class, LoamAgenda, next_button);
  gtk_widget_class_set_css_name (widget_class, "agenda");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_bind_template_callback (widget_class, on_previous);
  gtk_widget_class_bind_template_callback (widget_class, on_today);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, on_zoom_out);
  gtk_widget_class_bind_template_callback (widget_class, on_fit);
  gtk_widget_class_bind_template_callback (widget_class, on_zoom_in);
}

static void
loam_agenda_init (LoamAgenda *self)
{
  GtkWidget *window;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->sent = g_array_new (FALSE, FALSE, sizeof (LoamAgendaPlace));
  self->sheet = g_object_new (LOAM_TYPE_AGENDA_SHEET, NULL);
  g_signal_connect_object (self->sheet, "used", G_CALLBACK (on_used), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->sheet, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  window = loam_scrolled_new (GTK_WIDGET (self->sheet));
  g_object_set (window, "hscrollbar-policy", GTK_POLICY_NEVER, "propagate-natural-width", TRUE,
                "propagate-natural-height", TRUE, "min-content-height", MIN_HEIGHT, "vexpand", TRUE,
                "focusable", FALSE, NULL);
  gtk_box_append (GTK_BOX (self), window);
}
