#include "view/failure-box.h"

#include "base/util.h"
#include "loam-text.h"

/* An error may quote a whole document. Fix It sends all of it. */
#define MAX_REPORT_CHARS 1500

struct _LoamFailureBox {
  GtkBox parent_instance;
  GtkLabel *sentence;
  GtkLabel *report;
  GtkBox *buttons;
  GtkWidget *fix_button;
  GtkWidget *debug_button;
};

G_DEFINE_FINAL_TYPE (LoamFailureBox, loam_failure_box, GTK_TYPE_BOX)

void
loam_failure_box_set (LoamFailureBox *self, gint64 card, const char *sentence, const char *report)
{
  g_autofree char *start = loam_text_shorten (report, MAX_REPORT_CHARS);

  gtk_label_set_text (self->sentence, sentence);
  gtk_label_set_text (self->report, start);
  if (card == 0) {
    loam_widget_set_action (self->fix_button, "card.fix", g_variant_new_string (report));
    loam_widget_set_action (self->debug_button, "card.debug", NULL);
  } else {
    loam_widget_set_action (self->fix_button, "world.fix", g_variant_new ("(xs)", card, report));
    loam_widget_set_action (self->debug_button, "world.debug", g_variant_new_int64 (card));
  }
}

void
loam_failure_box_add_remedy (LoamFailureBox *self, GtkWidget *remedy)
{
  gtk_box_insert_child_after (self->buttons, remedy, self->fix_button);
}

static void
loam_failure_box_class_init (LoamFailureBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/loam/view/failure-box.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamFailureBox, sentence);
  gtk_widget_class_bind_template_child (widget_class, LoamFailureBox, report);
  gtk_widget_class_bind_template_child (widget_class, LoamFailureBox, buttons);
  gtk_widget_class_bind_template_child (widget_class, LoamFailureBox, fix_button);
  gtk_widget_class_bind_template_child (widget_class, LoamFailureBox, debug_button);
}

static void
loam_failure_box_init (LoamFailureBox *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
loam_failure_box_new (void)
{
  return g_object_new (LOAM_TYPE_FAILURE_BOX, NULL);
}
