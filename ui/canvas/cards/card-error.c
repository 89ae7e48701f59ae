#include "canvas/cards/card-error.h"

#include "base/util.h"

struct _LoamCardError {
  GtkBox parent_instance;
  GtkLabel *message;
  GtkActionable *fix_button;
};

G_DEFINE_FINAL_TYPE (LoamCardError, loam_card_error, GTK_TYPE_BOX)

static void
loam_card_error_class_init (LoamCardErrorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  loam_widget_class_set_template (widget_class, "/canvas/cards/card-error.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamCardError, message);
  gtk_widget_class_bind_template_child (widget_class, LoamCardError, fix_button);
}

static void
loam_card_error_init (LoamCardError *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
loam_card_error_new (const char *message)
{
  LoamCardError *self = g_object_new (LOAM_TYPE_CARD_ERROR, NULL);
  g_autofree char *first_line = g_strndup (message, strcspn (message, "\n"));

  gtk_label_set_text (self->message, first_line);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->message), message);
  gtk_actionable_set_action_target (self->fix_button, "s", message);
  gtk_actionable_set_action_name (self->fix_button, "card.fix");
  return GTK_WIDGET (self);
}
