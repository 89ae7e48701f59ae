#include "ide/outcome-bar.h"

#include <glib/gi18n.h>

#include "base/util.h"
#include "ide/inspector/inspector.h"

#define RUNNING_DELAY_MS 200

/* The bar must leave the editor room. Copy gives the whole. */
#define MAX_SHOWN_CHARS 500
#define MAX_SHOWN_LINES 5

struct _LoamOutcomeBar {
  AdwBin parent_instance;
  GtkLabel *label;
  GtkWidget *copy;
  GtkWidget *inspect;
  GtkWidget *debug;

  char *text;
  char *code;
  LoamHandle *value;
  guint running_source;
};

G_DEFINE_FINAL_TYPE (LoamOutcomeBar, loam_outcome_bar, ADW_TYPE_BIN)

static void
forget (LoamOutcomeBar *self)
{
  g_clear_handle_id (&self->running_source, g_source_remove);
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->code, g_free);
  g_clear_pointer (&self->value, loam_handle_unref);
}

void
loam_outcome_bar_clear (LoamOutcomeBar *self)
{
  forget (self);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
set_shown_text (LoamOutcomeBar *self, const char *text)
{
  const char *end = text;

  for (guint chars = 0, lines = 1; *end != '\0' && chars < MAX_SHOWN_CHARS; chars++) {
    if ((*end == '\n' || *end == '\r') && ++lines > MAX_SHOWN_LINES)
      break;
    end = g_utf8_next_char (end);
  }

  g_autofree char *shown =
      g_strdup_printf ("%.*s%s", (int) (end - text), text, *end != '\0' ? "…" : "");

  gtk_label_set_text (self->label, shown);
}

static void
present (LoamOutcomeBar *self, const char *text, gboolean is_error, gboolean can_debug)
{
  GtkWidget *label = GTK_WIDGET (self->label);

  set_shown_text (self, text);
  loam_widget_set_css_class (label, "monospace", self->text != NULL);
  loam_widget_unmirror_code (label);
  loam_widget_set_css_class (label, "dim-label", !self->text && !is_error);
  loam_widget_set_css_class (GTK_WIDGET (self), "is-error", is_error);
  gtk_widget_set_visible (self->copy, self->text != NULL);
  gtk_widget_set_visible (self->inspect, self->value != NULL);
  gtk_widget_set_visible (self->debug, can_debug);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

void
loam_outcome_bar_show (LoamOutcomeBar *self, const LoamEvaluated *evaluated, const char *code)
{
  forget (self);
  if (evaluated->state != LOAM_EVALUATED) {
    present (self, evaluated->text, evaluated->state != LOAM_EVALUATED_STOPPED,
             evaluated->can_debug);
    return;
  }
  self->text = g_strdup (evaluated->text);
  self->code = g_strdup (code);
  self->value = loam_handle_ref (evaluated->value);
  /* Translators: said of code that has run. */
  present (self, self->text ? self->text : C_ ("evaluation", "Done"), FALSE, FALSE);
}

static void
present_running (gpointer data)
{
  LoamOutcomeBar *self = data;

  self->running_source = 0;
  forget (self);
  present (self, _ ("Running…"), FALSE, FALSE);
}

void
loam_outcome_bar_show_running (LoamOutcomeBar *self)
{
  if (self->running_source == 0)
    self->running_source = g_timeout_add_once (RUNNING_DELAY_MS, present_running, self);
}

static void
copy_clicked (LoamOutcomeBar *self)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), self->text);
}

static void
inspect_clicked (LoamOutcomeBar *self)
{
  /* Going to another object clears this bar. */
  g_autoptr (LoamHandle) value = loam_handle_ref (self->value);
  g_autofree char *code = g_strdup (self->code);

  loam_inspect (GTK_WIDGET (self), value, code);
}

static void
debug_clicked (LoamOutcomeBar *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "world.debug", "x", (gint64) 0);
}

static void
loam_outcome_bar_dispose (GObject *object)
{
  forget (LOAM_OUTCOME_BAR (object));
  G_OBJECT_CLASS (loam_outcome_bar_parent_class)->dispose (object);
}

static void
loam_outcome_bar_class_init (LoamOutcomeBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = loam_outcome_bar_dispose;
  loam_widget_class_set_template (widget_class, "/ide/outcome-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamOutcomeBar, label);
  gtk_widget_class_bind_template_child (widget_class, LoamOutcomeBar, copy);
  gtk_widget_class_bind_template_child (widget_class, LoamOutcomeBar, inspect);
  gtk_widget_class_bind_template_child (widget_class, LoamOutcomeBar, debug);
  gtk_widget_class_bind_template_callback (widget_class, copy_clicked);
  gtk_widget_class_bind_template_callback (widget_class, inspect_clicked);
  gtk_widget_class_bind_template_callback (widget_class, debug_clicked);
}

static void
loam_outcome_bar_init (LoamOutcomeBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
